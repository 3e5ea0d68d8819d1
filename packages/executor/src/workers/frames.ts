const lengthsSize = 8;

/** Two lengths, a JSON header and a body, as in `python/pyvet_runtime/frames.py`. */
export function packFrame(header: object, body = ""): Buffer {
  const text = JSON.stringify(header);
  const [headerSize, bodySize] = [Buffer.byteLength(text), Buffer.byteLength(body)];
  const frame = Buffer.allocUnsafe(lengthsSize + headerSize + bodySize);
  frame.writeUInt32LE(headerSize, 0);
  frame.writeUInt32LE(bodySize, 4);
  frame.write(text, lengthsSize);
  frame.write(body, lengthsSize + headerSize);
  return frame;
}

/** Returns a function that takes a stream's chunks. A long frame is joined once, when whole. */
export function frameReader<Header>(
  onFrame: (header: Header, body: Buffer) => void,
): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let size = 0;
  let needed = lengthsSize;
  return (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size < needed) return;
    let data = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    needed = lengthsSize;
    while (data.length >= lengthsSize) {
      const start = lengthsSize + data.readUInt32LE(0);
      const end = start + data.readUInt32LE(4);
      if (data.length < end) {
        needed = end;
        break;
      }
      onFrame(JSON.parse(data.toString("utf8", lengthsSize, start)), data.subarray(start, end));
      data = data.subarray(end);
    }
    chunks = data.length > 0 ? [data] : [];
    size = data.length;
  };
}

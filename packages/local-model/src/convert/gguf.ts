/** A metadata value, with the GGUF type that llama.cpp expects for its key. */
export type Field =
  | string
  | boolean
  | { uint32: number }
  | { float32: number }
  | { strings: string[] }
  | { int32s: number[] };

/** A tensor whose bytes are read only when it is written. */
export interface Tensor {
  name: string;
  /** Outermost dimension first, as in safetensors. */
  shape: number[];
  type: keyof typeof tensorTypes;
  read(): Promise<Uint8Array>;
}

const tensorTypes = { F32: 0, F16: 1, BF16: 30 };
const fieldTypes = { uint32: 4, int32: 5, float32: 6, boolean: 7, string: 8, array: 9 };
const alignment = 32;

/** The bytes of a GGUF file of version 3. */
export async function* ggufBytes(
  fields: Record<string, Field>,
  tensors: Tensor[],
): AsyncGenerator<Uint8Array> {
  const entries = Object.entries(fields);
  const header = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) header.push(text(key), field(value));
  let offset = 0;
  for (const { name, shape, type } of tensors) {
    header.push(text(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    header.push(uint32(tensorTypes[type]), uint64(offset));
    const size = shape.reduce((product, length) => product * length, type === "F32" ? 4 : 2);
    offset += size + padding(size).length;
  }
  yield* aligned(Buffer.concat(header));
  for (const tensor of tensors) yield* aligned(await tensor.read());
}

function field(value: Field): Buffer<ArrayBuffer> {
  const typed = (type: number, ...parts: Uint8Array[]) => Buffer.concat([uint32(type), ...parts]);
  const array = (type: number, items: Uint8Array[]) =>
    typed(fieldTypes.array, uint32(type), uint64(items.length), Buffer.concat(items));
  if (typeof value === "string") return typed(fieldTypes.string, text(value));
  if (typeof value === "boolean") return typed(fieldTypes.boolean, Buffer.of(Number(value)));
  if ("uint32" in value) return typed(fieldTypes.uint32, uint32(value.uint32));
  if ("strings" in value) return array(fieldTypes.string, value.strings.map(text));
  if ("int32s" in value) return array(fieldTypes.int32, value.int32s.map(uint32));
  return typed(fieldTypes.float32, Buffer.from(Float32Array.of(value.float32).buffer));
}

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string) =>
  Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (size: number) => Buffer.alloc((alignment - (size % alignment)) % alignment);
const aligned = (bytes: Uint8Array) => [bytes, padding(bytes.length)];

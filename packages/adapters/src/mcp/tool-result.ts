import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import type { Artifact } from "@pyvet/executor";
import type { Reply } from "../toolkit/types.js";

const imageTypes = ["image/png", "image/jpeg", "image/gif", "image/webp"];
/** Clients drop the connection at a message of 10 MB, and base64 adds a third. */
const maxSentBytes = 3 * 2 ** 20;
/** Many clients put a file's content before the model. */
const maxFileBytes = 32 * 2 ** 10;

/** The reply as text, as structured content, and with its charts as images. */
export function toolResult({ answer, failed, run }: Reply): CallToolResult {
  if (typeof answer === "string") {
    return { content: [{ type: "text", text: answer }], structuredContent: { result: answer } };
  }
  const { blocks, unsent } = attach(run?.artifacts ?? []);
  const note = `${unsent} of the artifacts ${unsent === 1 ? "was" : "were"} too large to attach.`;
  const told = unsent ? { ...answer, note: [answer.note, note].join(" ").trim() } : answer;
  return {
    content: [{ type: "text", text: JSON.stringify(told) }, ...blocks],
    // A bare `{ error }` fits no output schema, and some clients check even a failure against it.
    ...((!failed || "success" in told) && { structuredContent: told }),
    isError: failed,
  };
}

function attach(artifacts: readonly Artifact[]): { blocks: ContentBlock[]; unsent: number } {
  const blocks: ContentBlock[] = [];
  let room = maxSentBytes;
  for (const { name, mimeType, bytes } of artifacts) {
    const isImage = imageTypes.includes(mimeType);
    const most = isImage ? room : Math.min(room, maxFileBytes);
    if (!bytes || bytes.length > most || blocks.length >= 20) continue;
    room -= bytes.length;
    const data = Buffer.from(bytes).toString("base64");
    const resource = { uri: `pyvet:${encodeURIComponent(name)}`, mimeType, blob: data };
    blocks.push(
      isImage
        ? { type: "image", mimeType, data }
        : { type: "resource", resource, annotations: { audience: ["user"] } },
    );
  }
  return { blocks, unsent: artifacts.length - blocks.length };
}

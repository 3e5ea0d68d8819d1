import { isUtf8 } from "node:buffer";
import { ExecutorError } from "@pyvet/executor";
import { mimeTypeOf } from "@pyvet/executor/internal";
import { z } from "zod";
import { cutText, defaultMaxChars } from "../toolkit/cut.js";
import { defineTool } from "../toolkit/define-tool.js";
import { hasInputs } from "../toolkit/inputs.js";
import { Refusal } from "../toolkit/refusal.js";
import type { Tool, Toolkit } from "../toolkit/types.js";
import { withData } from "./data-tools.js";
import { withSession } from "./session-tools.js";

const mistakes = ["no-such-file", "invalid-option", "too-large"];
const listedFiles = 1000;
const shownBytes = 2 ** 20;
const fileSchema = z.object({ name: z.string(), size: z.number().describe("In bytes.") });

/** The tools that add to a session, and that list and read its files. None counts as a run. */
export function fileTools(toolkit: Toolkit): Tool[] {
  return [withData(addTool(toolkit), toolkit), listTool(toolkit), readTool(toolkit)].map(
    withSession,
  );
}

function addTool(toolkit: Toolkit): Tool {
  return defineTool({
    name: "add_inputs",
    description: "Add tables or files to a session, which keeps its variables. Runs no code.",
    inputSchema: z.strictObject({}),
    outputSchema: z.object({
      changed: z.boolean().describe("False if the session had all of it already."),
      note: z.string(),
    }),
    async run(_args, { conversation = "", data, files, signal }) {
      if (!hasInputs({ data, files })) throw new Refusal('Give "data" or "files" to add.');
      const { changed, note } = await toolkit.add(conversation, { data, files, signal });
      return { answer: { changed, note }, failed: false };
    },
  });
}

function listTool(toolkit: Toolkit): Tool {
  return defineTool({
    name: "list_files",
    description: "List the files in a session's working folder, both given and written.",
    inputSchema: z.strictObject({}),
    outputSchema: z.object({ files: z.array(fileSchema), cut: z.string().optional() }),
    async run(_args, { conversation = "" }) {
      const files = await toolkit.files(conversation);
      const cut = files.length > listedFiles && {
        cut: `Only ${listedFiles} of ${files.length} are shown.`,
      };
      return { answer: { files: files.slice(0, listedFiles), ...cut }, failed: false };
    },
  });
}

function readTool(toolkit: Toolkit): Tool {
  return defineTool({
    name: "read_file",
    description: "Hand the user a file from a session's working folder, and see it if it is text.",
    inputSchema: z.strictObject({ name: z.string().describe("As list_files gives it.") }),
    outputSchema: fileSchema.extend({ text: z.string().optional(), note: z.string().optional() }),
    async run({ name }, { conversation = "" }) {
      const bytes = await toolkit.readFile(conversation, name).catch((error: unknown) => {
        const isMistake = ExecutorError.is(error) && mistakes.includes(error.code);
        throw isMistake ? new Refusal(error.message) : error;
      });
      const isText = bytes.length <= shownBytes && isUtf8(bytes) && !bytes.includes(0);
      const { maxChars = defaultMaxChars } = toolkit.options;
      const text = isText && { text: cutText(new TextDecoder().decode(bytes), maxChars) };
      const file = { name, mimeType: await mimeTypeOf(name), bytes };
      return { answer: { name, size: bytes.length, ...text }, file, failed: false };
    },
  });
}

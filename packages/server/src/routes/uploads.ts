import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { finished, type Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import busboy from "busboy";
import { z } from "zod";
import type { App, Context } from "../http/context.js";
import { HttpError, invalid, tooLarge } from "../http/http-error.js";
import { sizeText } from "../limits.js";
import { uploadId } from "../schemas/data.js";
import { refusals } from "../schemas/results.js";

const upload = z
  .object({ id: uploadId, hash: z.string().describe("SHA-256, in hex."), size: z.int() })
  .meta({ id: "Upload", description: "It is stored. Pass { upload: id } in `data` or `files`." });

type Upload = z.infer<typeof upload>;
type Put = (content: Readable, name?: string) => Promise<Upload>;

/** A form's boundaries and part headers, which are not counted against its file. */
const formOverhead = 4096;

const binary = { type: "string", format: "binary" };
const requestBody = {
  content: {
    "application/octet-stream": { schema: binary },
    "multipart/form-data": {
      schema: { type: "object", required: ["file"], properties: { file: binary } },
    },
  },
};

/** POST /v1/uploads, which streams a raw body, or the one file of a form, into the store. */
export function uploadRoutes(app: App, { store, limits: { maxUploadBytes } }: Context): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));

  const overLimit = (): HttpError =>
    tooLarge(`An upload may have ${sizeText(maxUploadBytes)}. Compress it, or send less.`);

  /** Its failure leaves the source open: a request must outlive its refusal, which is still to be sent. */
  function capped(source: Readable, most: number): Readable {
    let size = 0;
    const cap = new Transform({
      transform(chunk: Buffer, _encoding, done) {
        size += chunk.length;
        done(size > most ? overLimit() : null, chunk);
      },
    });
    finished(source, (error) => error && cap.destroy(error));
    // It may fail before its reader begins, who then finds the error on it.
    return source.pipe(cap).on("error", () => {});
  }

  const schema = {
    operationId: "upload",
    summary: "Store a table or another file",
    tags: ["files"],
    querystring: z.strictObject({
      name: z.string().optional().describe("The file's name, whose ending tells its format."),
    }),
    response: { 201: upload, ...refusals },
  };
  app.post("/v1/uploads", { schema, config: { requestBody } }, async (request, reply) => {
    const { owner, headers, query } = request;
    const raw: IncomingMessage = request.raw;
    const overhead = /^multipart\/form-data\b/i.test(headers["content-type"] ?? "")
      ? formOverhead
      : 0;
    const announced = Number(headers["content-length"] ?? 0) - overhead;
    if (announced > maxUploadBytes) throw overLimit();
    store.requireRoom(owner, announced);
    const put: Put = async (content, name = "") => {
      const { hash, size } = await store.put(owner, capped(content, maxUploadBytes));
      const ending = /\.[a-z0-9]{1,10}(\.gz)?$/.exec((query.name ?? name).toLowerCase());
      return { id: hash + (ending?.[0] ?? ""), hash, size };
    };
    const form = overhead > 0 && capped(raw, maxUploadBytes + overhead);
    return reply.code(201).send(await (form ? putForm(form, headers, put) : put(raw)));
  });
}

async function putForm(body: Readable, headers: IncomingHttpHeaders, put: Put): Promise<Upload> {
  const oneFile = invalid(
    "A form must have one file and no more. Send it as curl -F file=@sales.csv does.",
  );
  let putting: Promise<Upload> | undefined;
  let storeFailure: unknown;
  try {
    const form = busboy({ headers, limits: { files: 1 } });
    // Destroying the form inside its own event would pull the parser from under itself.
    const refuse = (error: Error): void => queueMicrotask(() => form.destroy(error));
    let surplus = false;
    form.on("field", () => {
      surplus = true;
    });
    form.on("filesLimit", () => {
      surplus = true;
    });
    form.on("file", (_field, file, { filename }) => {
      // The form fails with its file, and says why.
      file.on("error", () => {});
      putting = put(file, filename);
      putting.catch((error: Error) => {
        if (!form.destroyed) storeFailure = error;
        refuse(error);
      });
    });
    await pipeline(body, form);
    if (surplus) throw oneFile;
  } catch (error) {
    if (error instanceof HttpError || error === storeFailure) throw error;
    throw invalid(`The form is malformed: ${(error as Error).message}. Send it again.`);
  }
  if (!putting) throw oneFile;
  return putting;
}

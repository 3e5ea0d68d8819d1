import { realpath, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { FileInput, Grants, SessionOptions } from "../contract.js";
import { type DataInput, prepareData } from "../data/index.js";
import { ExecutorError } from "../executor-error.js";
import { resolveAccess } from "../runs/access.js";
import { toInputJson } from "../values/to-json.js";
import { type Packed, packFolder } from "./archive.js";
import { bytesContent, type Content, ContentCache, fileContent } from "./content.js";
import type { Inputs, Place, Upload } from "./requests.js";

/** A call's data, files and grants as the server takes them, and the content that they name. */
export interface Parcel {
  inputs: Inputs & { restore?: string };
  contents: Content[];
  /** Those of the grants, which a server needs again in order to resume a session. */
  granted: Content[];
  /** The caller's path of each table file, by variable. */
  paths: Map<string, string>;
  /** The caller's path of each of `inputs.folders`. */
  folders: string[];
}

const inlineBytes = 2 ** 15;

const cannotGrant = {
  connect:
    "A container or a remote executor makes no connections, so --allow-connect and grants.connect do not work with it. Run this on a Linux machine that reaches the server.",
  read: "A container or a remote executor cannot show files at this machine's paths, so grants.read does not work with it. Use files or grants.mirror.",
};

/** Makes parcels, and reads a file again only when it has changed. */
export class Packer {
  readonly #files = new ContentCache(1000);
  readonly #folders = new ContentCache(8);

  /** Rejects for bad data, files and grants as a local executor does. */
  async pack({ data, files, grants = {}, restore }: SessionOptions): Promise<Parcel> {
    for (const name of ["connect", "read"] as const) {
      if (grants[name]?.length) throw new ExecutorError("invalid-option", cannotGrant[name]);
    }
    await prepareData(data);
    await resolveAccess({ files, grants });
    const parcel: Parcel = { inputs: {}, contents: [], granted: [], paths: new Map(), folders: [] };
    try {
      const variables: Inputs["data"] = {};
      for (const [name, input] of Object.entries(data ?? {})) {
        variables[name] = await this.#input(parcel, name, input);
      }
      const uploads: Upload[] = [];
      for (const file of files ?? []) uploads.push(await this.#upload(parcel, file));
      const saved =
        restore &&
        add(parcel, { ...bytesContent("the saved session", restore), route: "v1/executor/saves" });
      const ungranted = parcel.contents.length;
      const granted = await this.#grants(parcel, grants);
      parcel.inputs = { data: variables, files: uploads, restore: saved, ...granted };
      parcel.granted = parcel.contents.slice(ungranted);
      return parcel;
    } catch (error) {
      const { code, path } = error as NodeJS.ErrnoException;
      if (!path) throw error;
      const message = `${path}: It cannot be read (${code}). Check the path and its permissions.`;
      throw new ExecutorError("invalid-option", message);
    }
  }

  async #input(parcel: Parcel, name: string, input: DataInput) {
    const label = `data.${name}`;
    if ("path" in input) {
      const { path, ...options } = input;
      parcel.paths.set(name.normalize("NFKC"), path);
      return { file: await this.#upload(parcel, path), options };
    }
    if ("bytes" in input) {
      const { name: file, bytes, ...options } = input;
      parcel.paths.set(name.normalize("NFKC"), file);
      return { file: await this.#upload(parcel, { name: file, bytes }), options };
    }
    if ("arrow" in input) {
      const hash = add(parcel, bytesContent(label, input.arrow));
      return { file: { hash, name: "table" }, options: { format: "arrow" as const } };
    }
    const json = JSON.stringify(
      "rows" in input ? { rows: input.rows.map(encodeRow) } : { value: toInputJson(input.value) },
    );
    if (json.length <= inlineBytes) return { json };
    return { stored: add(parcel, bytesContent(label, Buffer.from(json))) };
  }

  async #upload(parcel: Parcel, file: FileInput): Promise<Upload> {
    if (typeof file !== "string") {
      return { hash: add(parcel, bytesContent(file.name, file.bytes)), name: file.name };
    }
    return { hash: add(parcel, await fileContent(file, this.#files)), name: basename(file) };
  }

  /** What lies in a folder that is sent anyway is named by its place there, as it is one file. */
  async #grants(parcel: Parcel, given: Grants) {
    const { mirror, writableMirror, pythonPath = [], copy = [], env } = given;
    const packed: Packed[] = [];
    const locate = async (path: string): Promise<Place> => {
      const real = await realpath(path);
      const isFile = (await stat(real)).isFile();
      const folder = packed.findIndex(({ paths }) => paths.has(real));
      const renamed = isFile && basename(real) !== basename(path);
      if (folder >= 0 && !renamed) return { folder, path: packed[folder]?.paths.get(real) };
      if (isFile) return this.#upload(parcel, path);
      return { folder: packed.push(await packFolder(real, this.#folders)) - 1 };
    };
    const grants = { mirror: mirror ? await locate(mirror) : undefined, writableMirror, env };
    const places: Place[] = [];
    for (const path of [...pythonPath, ...copy]) places.push(await locate(path));
    parcel.folders = packed.map(({ content }) => content.label);
    return {
      grants: { ...grants, pythonPath: places.splice(0, pythonPath.length), copy: places },
      folders: packed.map(({ content }) => add(parcel, content)),
    };
  }
}

function add(parcel: Parcel, content: Content): string {
  parcel.contents.push(content);
  return content.hash;
}

/** Cell by cell, since a row is no tagged value even if it has a column called `$type`. */
function encodeRow(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, toInputJson(cell)]));
}

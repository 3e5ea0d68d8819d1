import { type Dirent, existsSync, readdirSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { readSmall } from "../tool-settings/settings-files.js";
import { fileStamp } from "./file-stamp.js";

/** What folders hold. Each is listed once, so make it anew after a change. */
export class Folders {
  readonly #listed = new Map<string, readonly Dirent[]>();
  readonly #stamps = new Map<string, string | undefined>();
  readonly #madeAt = Date.now();
  readonly #onRead: ((path: string) => void) | undefined;

  /** `onRead` hears of each path before it is read as settings, whether or not it exists. */
  constructor(onRead?: (path: string) => void) {
    this.#onRead = onRead;
  }

  /** Throws if the folder cannot be read. */
  list(folder: string): readonly Dirent[] {
    const entries = this.#listed.get(folder) ?? readdirSync(folder, { withFileTypes: true });
    this.#listed.set(folder, entries);
    return entries;
  }

  /** Asks the disk only about a link, or a folder that nothing has listed. */
  has(folder: string, name: string): boolean {
    const entries = this.#listed.get(folder);
    const entry = entries?.find((one) => one.name === name);
    return !entries || entry?.isSymbolicLink() ? existsSync(folder + sep + name) : !!entry;
  }

  /** The text of a file of settings. It is empty if there is none. */
  read(path: string): string {
    this.#onRead?.(path);
    return this.has(dirname(path), basename(path)) ? readSmall(path) : "";
  }

  /** The names in a folder of settings, if there is one. */
  readNames(folder: string): string[] {
    this.#onRead?.(folder);
    try {
      return this.list(folder).map(({ name }) => name);
    } catch {
      return [];
    }
  }

  /** A file's stamp, which vouches for whatever is read of it during this object's life. */
  stamp(path: string): string | undefined {
    if (!this.#stamps.has(path)) this.#stamps.set(path, fileStamp(path, this.#madeAt));
    return this.#stamps.get(path);
  }
}

import type { TextDocuments } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { pathOf } from "./places.js";
import { WorkQueue } from "./work-queue.js";
import type { Workspace } from "./workspace.js";

const pauseMs = 300;
const settingsPollMs = 1000;

/** Decides what to check again after each event. */
export class Scheduler {
  readonly #workspace: Workspace;
  readonly #documents: TextDocuments<TextDocument>;
  readonly #queue: WorkQueue;
  readonly #poll = setInterval(() => this.#lookForChanges(), settingsPollMs);
  /** What has been edited since typing last paused. */
  readonly #edited = new Set<string>();
  #pause: NodeJS.Timeout | undefined;

  constructor(
    workspace: Workspace,
    documents: TextDocuments<TextDocument>,
    onError: (error: unknown) => void,
  ) {
    this.#workspace = workspace;
    this.#documents = documents;
    this.#queue = new WorkQueue(onError);
  }

  /** Runs a task after the work that is waiting. */
  run<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.run(task);
  }

  /** A document is checked at once, and those that depend on it when typing pauses. */
  edited(uri: string): void {
    for (const checker of this.#workspace.checkers.loaded) checker.noteEdit(uri);
    this.#publish(uri);
    this.#edited.add(uri);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#checkDependents(), pauseMs);
  }

  changedOnDisk(uris: readonly string[]): void {
    const { watch, loaded } = this.#workspace.checkers;
    if (watch.hasChanged() || uris.some((uri) => watch.isInPack(pathOf(uri) ?? ""))) {
      this.#reload();
      return;
    }
    for (const checker of loaded) checker.noteChangeOnDisk();
    for (const uri of this.#documents.keys()) this.#publish(uri);
  }

  stop(): Promise<void> {
    clearInterval(this.#poll);
    clearTimeout(this.#pause);
    return this.run(() => this.#workspace.checkers.close());
  }

  #publish(uri: string): void {
    this.#queue.request(uri, () => this.#workspace.publish(uri));
  }

  #checkDependents(): void {
    const edited = [...this.#edited];
    this.#edited.clear();
    for (const uri of this.#documents.keys()) {
      if (edited.every((other) => other === uri)) continue;
      this.#queue.request(`depends ${uri}`, async () => {
        if (await this.#workspace.isOutdated(uri)) this.#publish(uri);
      });
    }
  }

  #lookForChanges(): void {
    const { watch, loaded } = this.#workspace.checkers;
    if (watch.hasChanged()) this.#reload();
    else if (loaded.some((checker) => checker.isStale())) this.changedOnDisk([]);
  }

  #reload(): void {
    this.#queue.request("reload", async () => {
      await this.#workspace.unload();
      for (const uri of this.#documents.keys()) this.#publish(uri);
    });
  }
}

import { dirname } from "node:path";
import {
  type CheckContext,
  type Diagnostic,
  openProject,
  type PythonModule,
  type Validator,
} from "@pyvet/core";
import {
  createFactFinder,
  createUseFinder,
  displayPath,
  Folders,
  findFiles,
  trackDependencies,
} from "@pyvet/core/internal";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { givenContext } from "../check/given-context.js";
import { isForRuns, type ProfileOptions } from "../check/profile-validator.js";
import { pathOf } from "./places.js";
import { SettingsWatch } from "./settings-watch.js";

type Tracker = ReturnType<typeof trackDependencies>;

/** One version of a document, and what was found in it. */
export interface Checked {
  readonly checker: Checker;
  readonly document: TextDocument;
  readonly module: PythonModule;
  /** The latest version that had a tree, of which the next check parses only what differs. */
  readonly parsed: PythonModule | undefined;
  readonly context: CheckContext;
  readonly diagnostics: readonly Diagnostic[];
  /** What the rules read of other files. */
  readonly asked: Parameters<Tracker["holds"]>[0];
}

/** Checks the documents that one config governs, as `pyvet check` would if they were saved. */
export class Checker {
  readonly validator: Validator;
  readonly heedsComments: boolean;
  readonly #options: ProfileOptions;
  readonly #unsaved: () => ReadonlyMap<string, string>;
  /** The documents that have been edited since the project was opened. */
  readonly #edited = new Set<string>();
  readonly #excluded = new Map<string, boolean>();
  readonly #urls: ReadonlyMap<string, string | undefined>;
  /** The other files that checks have read. */
  #read = new SettingsWatch();
  #tracker: Tracker | undefined;
  #factsOf: ReturnType<typeof createFactFinder>;
  #usesOf: ReturnType<typeof createUseFinder>;

  constructor(
    validator: Validator,
    options: ProfileOptions,
    unsaved: () => ReadonlyMap<string, string>,
  ) {
    this.validator = validator;
    this.heedsComments = !isForRuns(options.profile ?? options.config.profile);
    this.#urls = new Map(validator.allRules.map(({ name, url }) => [name, url]));
    this.#options = options;
    this.#unsaved = unsaved;
    this.#factsOf = createFactFinder(options.config.root, options.config, this.#folders());
    this.#usesOf = createUseFinder(options.config.root);
  }

  /** The web page that a rule names. */
  urlOf(rule: string): string | undefined {
    const url = this.#urls.get(rule);
    return url && /^https?:/.test(url) ? url : undefined;
  }

  async isExcluded(path: string): Promise<boolean> {
    if (!this.#excluded.has(path)) {
      const { root, exclude, toolSettings } = this.#options.config;
      const options = { root, exclude, toolSettings, forceExclude: true };
      // A file that has yet to be saved is not found.
      const found = await findFiles([path], options, this.#folders()).catch(() => [path]);
      this.#excluded.set(path, found.length === 0);
    }
    return this.#excluded.get(path) === true;
  }

  noteEdit(uri: string): void {
    this.#edited.add(uri);
  }

  /** Whether a file that a check has read has changed on disk. */
  isStale(): boolean {
    return this.#read.hasChanged();
  }

  /** Forgets all that was read from disk. */
  noteChangeOnDisk(): void {
    this.#read = new SettingsWatch();
    this.#tracker = undefined;
    this.#excluded.clear();
    this.#factsOf = createFactFinder(
      this.#options.config.root,
      this.#options.config,
      this.#folders(),
    );
    this.#usesOf = createUseFinder(this.#options.config.root);
  }

  async check(document: TextDocument, last?: Checked): Promise<Checked> {
    const path = pathOf(document.uri);
    const context = this.#contextOf(path);
    const { project, asked } = (await this.#trackerFor(document.uri)).record();
    const module = this.validator.analyze(document.getText(), context, last?.parsed);
    const place = path && { file: displayPath(path), project };
    const { diagnostics } = await this.validator.checkAsync(module, { ...place, context });
    const isParsed = !diagnostics.some(({ rule }) => rule.startsWith("syntax/"));
    const parsed = isParsed ? module : last?.parsed;
    return { checker: this, document, module, parsed, context, diagnostics, asked };
  }

  /** Whether other files are still as an earlier check found them. */
  async holds({ document, asked }: Checked): Promise<boolean> {
    return asked.size === 0 || (await this.#trackerFor(document.uri)).holds(asked);
  }

  /** The text with every safe fix, which keeps whatever the saved files take from it. */
  async fixAll({ document, context }: Checked): Promise<string> {
    const path = pathOf(document.uri);
    const { project } = (await this.#trackerFor(document.uri)).record();
    const place = path && { file: displayPath(path), project };
    const uses = path && (await this.#usesOf(path));
    const options = { ...place, context: { ...context, ...uses } };
    return (await this.validator.fixAsync(document.getText(), options)).code;
  }

  #folders(): Folders {
    return new Folders((path) => this.#read.addFile(path));
  }

  #contextOf(path: string | undefined): CheckContext {
    return { ...(path && this.#factsOf(dirname(path))), ...givenContext(this.#options) };
  }

  /** A check takes its own text from the document, so only edits to others outdate the project. */
  async #trackerFor(uri: string): Promise<Tracker> {
    if (this.#tracker && [...this.#edited].every((other) => other === uri)) return this.#tracker;
    const { root, exclude } = this.#options.config;
    this.#edited.clear();
    const project = await openProject({ root, exclude, unsaved: this.#unsaved() });
    const text = (path: string): string | undefined => {
      this.#read.addFile(path);
      return project.text(path);
    };
    const tracker = trackDependencies({ ...project, text });
    this.#tracker = tracker;
    return tracker;
  }
}

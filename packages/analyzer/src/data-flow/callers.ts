import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import type { Files } from "./files.js";
import { classOfMethod, homeOf, lastName } from "./functions.js";
import { type Invocation, indexInvocations, invokingEnds } from "./invocations.js";
import type { Defined, Meanings } from "./meanings.js";
import type { SourceFile } from "./types.js";
import { exportsOf, mentionsIn, unnamedCalls } from "./unnamed-calls.js";
import type { Caller } from "./value.js";

/** How many files a function or its object may be handed on through, as by a package's `__init__`. */
const MOST_RELAYS = 2;
/** A function may also be the last entry of a dict or a list. */
const listingEnds = [...invokingEnds, "}", "]", "\n"];
const anyEnd = [""];
const testFile = /(^|[/\\])(tests?[/\\]|(test_[^/\\]*|[^/\\]*_test|tests|conftest)\.py$)/;

/** Finds the calls of the project's functions and classes. */
export class Callers {
  readonly #files: Files;
  readonly #meanings: Meanings;
  readonly #known = new Map<SyntaxNode, readonly Caller[]>();

  constructor(files: Files, meanings: Meanings) {
    this.#files = files;
    this.#meanings = meanings;
  }

  /** The calls in the whole project. */
  of(at: SourceFile, definition: SyntaxNode): readonly Caller[] {
    let callers = this.#known.get(definition);
    if (callers) return callers;
    const files = new Set([at, ...this.#users(at, definition)]);
    const named = [...files].flatMap((file) => this.within(file, at, definition));
    callers = [...named, ...this.#unnamed(files, at, definition)];
    this.#known.set(definition, callers);
    return callers;
  }

  /** The calls in one file that name the function. */
  within(file: SourceFile, at: SourceFile, definition: SyntaxNode): Caller[] {
    const index = file.module.once(indexInvocations);
    const inherited = this.#inherited(at, definition);
    const mayOverride = ({ callee }: Invocation): boolean =>
      inherited.size > 0 &&
      this.#meanings
        .definitionsOf(file, callee.field("object"))
        .some(({ node, isOpen }) => isOpen && inherited.has(node));
    return [definition, ...namesOf(at.module, definition)]
      .flatMap((key) => index.get(key) ?? [])
      .flatMap((invocation) => {
        const { call, given } = invocation;
        const called = this.#runBy(file, invocation).find(({ node }) => node === definition);
        if (!called && !mayOverride(invocation)) return [];
        const isBound = called ? called.kind === "method" : !!classOfMethod(at.module, definition);
        return [{ at: file, call, given, isBound }];
      });
  }

  /** The calls that do not name the function: in those of some files that hold it, and in their importers. */
  #unnamed(files: Iterable<SourceFile>, at: SourceFile, definition: SyntaxNode): Caller[] {
    const names = namesOf(at.module, definition);
    const owner = names[0] === "__call__" && classOfMethod(at.module, definition);
    const classes = owner ? [owner, ...this.#inherited(at, definition).keys()] : [];
    const sought = { definition, names, classes };
    const exported = new Set<string>();
    const calling = new Set<SourceFile>();
    for (const file of files) {
      const mentions = mentionsIn(this.#meanings, file, sought);
      if (mentions.length === 0) continue;
      calling.add(file);
      for (const name of exportsOf(file.module, mentions)) {
        exported.add(name);
        const importers = this.#importers(file.file, name, undefined, anyEnd);
        for (const importer of this.#open(at, importers)) calling.add(importer);
      }
    }
    return [...calling].flatMap((file) => unnamedCalls(this.#meanings, file, sought, exported));
  }

  #runBy(file: SourceFile, { call, callee, given }: Invocation): Defined[] {
    const meant = this.#meanings.definitionsOf(file, callee);
    if (!given) {
      const classes = meant.filter(({ kind }) => kind === "class");
      return [...classes, ...this.#meanings.runBy(file, callee)];
    }
    // A class is more often compared or registered than called, and the project's own functions may do anything.
    const handed = meant.filter(({ kind }) => kind === "function" || kind === "method");
    return handed.length > 0 && this.#meanings.calledBy(file, call).length === 0 ? handed : [];
  }

  /** The classes on whose objects a method may be run as an override. */
  #inherited(at: SourceFile, definition: SyntaxNode): Map<SyntaxNode, SourceFile> {
    const home = homeOf(at.module, definition);
    const isMethod = home?.kind === "class" && lastName(definition) !== "__init__";
    return isMethod ? this.#meanings.ancestorsOf(at, home.node) : new Map();
  }

  /** The other files that may call a function. They are chosen by their text, before any is parsed. */
  #users(at: SourceFile, definition: SyntaxNode): SourceFile[] {
    const home = homeOf(at.module, definition);
    const [name] = namesOf(at.module, definition);
    if (!name || (home?.kind !== "module" && home?.kind !== "class")) return [];
    const users = this.#importers(at.file, name, home.name, home.name ? invokingEnds : listingEnds);
    for (const [base, file] of this.#inherited(at, definition)) {
      users.push(file.file);
      if (file.module.scopeOpenedBy(base)?.variables.has(name))
        users.push(...this.#importers(file.file, name, lastName(base)));
    }
    return this.#open(at, users);
  }

  /** Tests make most of a project's calls, and give a function nothing that its users would. */
  #open(at: SourceFile, users: readonly string[]): SourceFile[] {
    const counts = (file: string): boolean => !testFile.test(file) || testFile.test(at.file);
    return users.filter(counts).flatMap((file) => this.#files.open(file) ?? []);
  }

  /** The files that may invoke a name, and import its file or one that hands on its class. */
  #importers(start: string, name: string, className?: string, ends = invokingEnds): string[] {
    const { project } = this.#files;
    const users: string[] = [];
    // An object is called under any name, so only its class shows.
    const [text, endings] = name === "__call__" && className ? [className, anyEnd] : [name, ends];
    const relays = new Map([[start, 0]]);
    for (const [file, hops] of relays) {
      if (project.importers(file, text).length > 0)
        for (const end of endings) users.push(...project.importers(file, text + end));
      if (hops === MOST_RELAYS) continue;
      const handing = className ? project.importers(file, className) : [];
      const packages = project.importers(file).filter((other) => other.endsWith("__init__.py"));
      for (const relay of [...handing, ...packages])
        if (!relays.has(relay)) relays.set(relay, hops + 1);
    }
    return users;
  }
}

/** The names by which a function is called. */
function namesOf(module: PythonModule, definition: SyntaxNode): string[] {
  const name = lastName(
    definition.kind === "lambda" ? definition.parent?.field("left") : definition,
  );
  const owner = name === "__init__" && homeOf(module, definition)?.name;
  if (owner) return [owner, "__init__", "cls"];
  return !name ? [] : definition.kind === "class_definition" ? [name, "cls"] : [name];
}

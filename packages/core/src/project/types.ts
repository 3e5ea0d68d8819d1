/**
 * Answers questions about a project's files, by their absolute paths. A check depends on other files
 * only through these answers, so its findings hold for as long as the answers do.
 */
export interface ProjectFiles {
  /** The folder of the project that a file belongs to. */
  top(path: string): string;
  /** The text of a Python file. */
  text(path: string): string | undefined;
  /** The dotted name of the package that a folder is. */
  package(top: string, folder: string): string;
  /** The file of the module that an import in a folder names. */
  find(top: string, folder: string, name: string): string | undefined;
  /** The files that import this one and contain a text. */
  importers(top: string, path: string, text: string): readonly string[];
  /** The files that contain a text. */
  search(top: string, text: string): readonly string[];
}

/** Where a project's files are kept. */
export interface Storage {
  top(folder: string): string;
  /** The names in a folder. */
  names(folder: string): readonly string[];
  /** Every Python file under a project's folder. */
  walk(top: string): readonly string[];
  read(path: string): string | undefined;
  /** For a storage that can answer without reading every file. */
  readonly scanner?: ((top: string, paths: readonly string[]) => Scanner) | undefined;
}

/** Puts one question to each file of a project. An answer must depend only on that file's text. */
export type Scanner = (question: string, answer: (path: string) => string) => readonly string[];

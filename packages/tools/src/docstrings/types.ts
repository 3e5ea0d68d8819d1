/** The styles of docstring that are read and written. */
export const docstringStyles = ["google", "numpy", "sphinx"] as const;

/** `type` is as written, `, optional` included. */
export interface DocumentedParameter {
  name: string;
  type: string;
  description: string;
}

/** An exception, and when it is raised. */
export interface DocumentedError {
  type: string;
  description: string;
}

/** A part that the docstring lacks is empty. */
export interface DocstringInfo {
  /** The prose, with any section that has no field here, such as notes. */
  description: string;
  parameters: DocumentedParameter[];
  /** `TYPE: text` where the docstring gives both. */
  returns: string;
  raises: DocumentedError[];
  examples: string[];
}

/** One style's two directions. `write` gives the paragraphs that follow the description. */
export interface Style {
  read(lines: readonly string[]): DocstringInfo;
  write(info: Pick<DocstringInfo, "parameters" | "returns" | "raises">): string[];
}

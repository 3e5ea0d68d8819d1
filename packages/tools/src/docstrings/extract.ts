import { choose, ToolError } from "../tool-error.js";
import { google } from "./google.js";
import { cleanDocstring } from "./indentation.js";
import { numpy } from "./numpy.js";
import { sphinx } from "./sphinx.js";
import { type DocstringInfo, docstringStyles, type Style } from "./types.js";

const maxLength = 1_000_000;

export function styleNamed(name: string): Style {
  return { google, numpy, sphinx }[choose("style", name, docstringStyles)];
}

/** The parts of a `google`, `numpy` or `sphinx` docstring, given with or without its quotes. */
export function extractDocstringInfo(docstring: string, style: string): DocstringInfo {
  const { read } = styleNamed(style);
  if (docstring.length > maxLength) {
    throw new ToolError("The docstring is longer than a million characters. Shorten it.");
  }
  const quoted = /^[ru]?("""|''')(.*)\1$/is.exec(docstring.trim())?.[2];
  const text = cleanDocstring(quoted ?? docstring);
  const { description, parameters, returns, raises, examples } = read(text.split("\n"));
  return { description, parameters, returns, raises, examples };
}

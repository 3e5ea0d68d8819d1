import { invalid } from "./http-error.js";

export const maxNesting = 100;

const decoder = new TextDecoder("utf-8", { fatal: true });
/** An opening quote, a bracket, or a whole number that is long enough to lose digits. */
const landmark = /["[\]{}]|(?<![\d.eE+-])-?[1-9]\d{15,}(?![\d.eE])/g;

/** Reads a body. An integer past 2^53 becomes its tag, where `JSON.parse` would round it. */
export function parseJson(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw invalid("The body is not UTF-8. Encode it so.");
  }
  if (!text) return undefined;
  const exact = scan(text);
  try {
    return JSON.parse(exact);
  } catch (error) {
    throw invalid(`The body is not JSON: ${(error as Error).message}.`);
  }
}

/** Refuses deep nesting before anything recurses into it, and tags the long integers. */
function scan(text: string): string {
  let [depth, copied, exact] = [0, 0, ""];
  landmark.lastIndex = 0;
  for (let found = landmark.exec(text); found; found = landmark.exec(text)) {
    const [mark] = found;
    if (mark === '"') landmark.lastIndex = endOfString(text, found.index);
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === "[" || mark === "{") depth++;
    else if (!Number.isSafeInteger(Number(mark))) {
      exact += `${text.slice(copied, found.index)}{"$type":"int","value":"${mark}"}`;
      copied = landmark.lastIndex;
    }
    if (depth > maxNesting) {
      throw invalid(`The body is nested deeper than ${maxNesting} levels. Flatten it.`);
    }
  }
  return exact + text.slice(copied);
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at > 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return at + 1;
  }
  return text.length;
}

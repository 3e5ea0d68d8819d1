import { expect, it } from "vitest";
import { type DocstringInfo, extractDocstringInfo, formatDocstring } from "../src/index.js";
import { signatureOf } from "../src/parsing/signature.js";
import { parse } from "../src/source.js";
import { askOracle, packageFolder, sampleFiles } from "./corpus.js";

type Parsed = Pick<DocstringInfo, "parameters" | "raises"> & { summary: string; returns: string[] };

const corpora = [
  { style: "google", environment: "adk", name: "google.adk", mark: /^ *Args:$/m },
  { style: "numpy", environment: "test", name: "sklearn", mark: /^ *Parameters\n *---/m },
  { style: "sphinx", environment: "test", name: "pip", mark: /^ *:param /m },
];

// docstring_parser adds such a paragraph to the field above, where reST and pyvet end the field.
const proseAfterField = /^:param .*\n\n[^\s:]/ms;

const squeeze = (text: string) => text.replace(/\s+/g, " ").trim();
// docstring_parser moves `optional` from the type to a flag of its own.
const comparable = ({ parameters, raises }: Pick<DocstringInfo, "parameters" | "raises">) =>
  [...parameters, ...raises].map((item) => ({
    ...item,
    type: squeeze(item.type).replace(/,? ?\(?\b(optional|default)\b.*$/, ""),
    description: squeeze(item.description),
  }));

function agrees(own: DocstringInfo, theirs: Parsed): boolean {
  return (
    JSON.stringify(comparable(own)) === JSON.stringify(comparable(theirs)) &&
    own.description.startsWith(theirs.summary) &&
    theirs.returns.every((text) => squeeze(own.returns).includes(squeeze(text)))
  );
}

it.each(corpora)("reads and writes $style as docstring_parser does", (corpus) => {
  const { style, mark } = corpus;
  const texts = sampleFiles(packageFolder(corpus.environment, corpus.name), 25, mark)
    .map(({ code }) => parse(code))
    .flatMap((module) =>
      module.nodesOfKind("function_definition").map((node) => signatureOf(module, node).docstring),
    )
    .filter((text) => mark.test(text) && !proseAfterField.test(text));
  const infos = texts.map((text) => extractDocstringInfo(text, style));
  const written = infos.map(({ description, parameters, returns, raises }) =>
    formatDocstring(description, parameters, returns, style, raises),
  );
  expect(texts.length).toBeGreaterThan(25);
  for (const sample of [texts, written]) {
    const answers = askOracle<Parsed | null>(
      "docstring",
      sample.map((text) => ({ text, style })),
    );
    const differing = sample.filter((text, index) => {
      const [own, theirs] = [extractDocstringInfo(text, style), answers[index]];
      return theirs && !agrees(own, theirs);
    });
    expect(answers.filter(Boolean).length / sample.length).toBeGreaterThan(0.9);
    // It also misreads a heading whose underline is too long.
    expect(differing.length, differing.join("\n\n")).toBeLessThanOrEqual(sample.length / 100);
  }
});

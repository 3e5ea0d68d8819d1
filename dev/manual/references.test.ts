import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { repositoryRoot } from "@pyvet/testkit";
import { Command } from "commander";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { findPages, inlines, manual, parsePage, readPage } from "./page.js";

const readmes = findPages("{examples,packages,rules,dev}/*/README.md");

function anchors({ blocks }) {
  const slugger = new Slugger();
  const headings = blocks.filter((_, at) => blocks[at - 1]?.type === "heading_open");
  return headings.map(({ children }) => slugger.slug(children.map((c) => c.content).join("")));
}

function links(page) {
  const all = inlines(page).flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
  return all.filter((link) => !/^\w+:/.test(link));
}

function brokenLinks(page) {
  return links(page).filter((link) => {
    const [file, anchor] = decodeURI(link).split("#");
    const path = posix.join(posix.dirname(page.path), file);
    if (!existsSync(join(repositoryRoot, path))) return true;
    return anchor !== undefined && !anchors(file ? readPage(path) : page).includes(anchor);
  });
}

const program = new Command("pyvet");
for (const file of readdirSync(join(repositoryRoot, "packages/pyvet/src/commands"))) {
  if (file.endsWith(".test.ts")) continue;
  (await import(join(repositoryRoot, "packages/pyvet/src/commands", file))).register(program);
}

function flagsOf({ options, commands }) {
  return [
    "--help",
    ...options.flatMap(({ long, short }) => [long, short]),
    ...commands.flatMap(flagsOf),
  ];
}

/** The command that a line of code calls, and the text after its name. */
function callIn(line) {
  const [, name, rest] = /(?:\bpyvet|npm start --) (\w+)(.*)/.exec(line) ?? [];
  const command = program.commands.find((known) => known.name() === name);
  const inner = command?.commands.find((known) => rest.startsWith(` ${known.name()}`));
  return command && { command: inner ?? command, rest };
}

// Flags of npm and pnpm, which these pages name on their own.
const foreign = {
  "docs/install.md": ["--install-links", "--omit", "--ignore-scripts", "--global"],
  "docs/architecture.md": ["--filter"],
  "docs/check.md": ["--ignore", "--extend-ignore"],
};

/** A flag must be its command's. One on its own must be that of a command that the page names. */
function unknownFlags(page) {
  const code = [...page.blocks, ...inlines(page)].filter(({ type }) => /fence|code/.test(type));
  const lines = code.flatMap(({ content }) => content.replaceAll("\\\n", " ").split("\n"));
  const named = lines.flatMap((line) => (callIn(line) ?? callIn(`pyvet ${line}`))?.command ?? []);
  const onPage = [
    ...(named.length ? named : [program]).flatMap(flagsOf),
    ...(foreign[page.path] ?? []),
  ];
  return lines.flatMap((line) => {
    const call = callIn(line) ?? callIn(`pyvet ${line}`);
    if (!call && !line.startsWith("--")) return [];
    const known = call ? flagsOf(call.command) : onPage;
    const flags = (call?.rest ?? line).match(/(?<=^|\s)--[a-z][\w-]*/g) ?? [];
    return flags.filter((flag) => !known.includes(flag));
  });
}

const byPath = (pages) => pages.map((page) => [page.path, page]);

test.each(byPath([...findPages("*.md", "docs/*.md"), ...readmes]))(
  "the links of %s lead somewhere",
  (_, page) => expect(brokenLinks(page)).toEqual([]),
);

test.each(byPath([...manual, ...readmes]))("the flags that %s names exist", (_, page) =>
  expect(unknownFlags(page)).toEqual([]),
);

test("the README links to every page", () => {
  const pages = findPages("docs/*.md").map(({ path }) => path);
  expect(links(readPage("README.md"))).toEqual(expect.arrayContaining(pages));
});

test("a wrong link, anchor or flag is found", () => {
  const text =
    "# A `b`\n[a](#a-b) [b](#b) [c](run.md#c) ![d](d.png) `pyvet run --fix` `--out` `--port`";
  const page = parsePage("docs/page.md", text);
  expect(brokenLinks(page)).toEqual(["#b", "run.md#c", "d.png"]);
  expect(unknownFlags(page)).toEqual(["--fix", "--port"]);
});

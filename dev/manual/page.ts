import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@pyvet/testkit";
import MarkdownIt, { type Token } from "markdown-it";
import { globSync } from "tinyglobby";

/** A Markdown file of the repository, parsed. */
export interface Page {
  /** From the repository's root. */
  readonly path: string;
  readonly blocks: Token[];
}

const markdown = new MarkdownIt({ html: true });

export function parsePage(path: string, text: string): Page {
  return { path, blocks: markdown.parse(text, {}) };
}

export function readPage(path: string): Page {
  return parsePage(path, readFileSync(join(repositoryRoot, path), "utf8"));
}

export function findPages(...globs: string[]): Page[] {
  return globSync(globs, { cwd: repositoryRoot }).sort().map(readPage);
}

/** The links, code spans and runs of text within the page's blocks. */
export function inlines(page: Page): Token[] {
  return page.blocks.flatMap(({ children }) => children ?? []);
}

/** The pages that people write. The other two have generators, and those have tests. */
export const manual: Page[] = findPages("README.md", "docs/*.md", "!docs/{rules,performance}.md");

import { readFileSync } from "node:fs";
import Mustache from "mustache";

const templates = new Map<string, string>();

/** Fills a Mustache file. Values go in as they are, and are never read as a template themselves. */
export function renderPrompt(file: URL, view: object = {}): string {
  const template = templates.get(file.href) ?? readFileSync(file, "utf8");
  templates.set(file.href, template);
  return Mustache.render(template, view, {}, { escape: String }).trim();
}

/** Fills a file in this package's `prompts` folder. */
export function ownPrompt(name: string, view?: object): string {
  return renderPrompt(new URL(`../prompts/${name}.mustache`, import.meta.url), view);
}

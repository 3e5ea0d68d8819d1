import { join, posix } from "node:path";
import { repositoryRoot } from "@pyvet/testkit";
import ts from "typescript";
import { programLanguages, type Sample } from "./samples.js";

/** What strict TypeScript says of the programs among these samples, JavaScript ones included. */
export function typeErrors(samples: Sample[]): string[] {
  const programs = new Map<string, Sample>();
  for (const sample of samples) {
    if (!programLanguages.includes(sample.language)) continue;
    // As if under examples/, which has the frameworks. Each page has a folder.
    const [page = "", line] = sample.place.split(":");
    const name = sample.file ?? `${line}.${sample.language}`;
    programs.set(join(repositoryRoot, "examples", posix.basename(page), name), sample);
  }
  const { config } = ts.readConfigFile(join(repositoryRoot, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, repositoryRoot);
  for (const [name, targets] of Object.entries(options.paths ?? {})) {
    if (options.paths) options.paths[name.replace(/^@pyvet/, "pyvet")] = targets;
  }
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => programs.get(path)?.code ?? ts.sys.readFile(path);
  host.fileExists = (path) => programs.has(path) || ts.sys.fileExists(path);
  host.directoryExists = undefined;
  const program = ts.createProgram([...programs.keys()], options, host);
  return [...programs].flatMap(([path, { place }]) => {
    const source = program.getSourceFile(path);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${place}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
  });
}

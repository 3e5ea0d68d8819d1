import { minorOf, newestVersion } from "./language/versions.js";
import { Module } from "./module.js";
import { buildTree } from "./parser/direct/build-tree.js";
import { loadNative } from "./parser/native.js";
import { parseModule, parseText } from "./parser/parse.js";
import type { Backend } from "./parser/read-tree.js";
import { judgeTokens } from "./syntax/index.js";
import type { Scanner } from "./syntax/tokens/scanner.js";
import { tokenize } from "./syntax/tokens/tokenize.js";
import { Tree } from "./tree/tree.js";
import type { Analyzer, AnalyzerOptions, PythonModule } from "./types.js";

const backends = new Map<AnalyzerOptions["backend"], Promise<Backend>>();

async function loadBackend(name: AnalyzerOptions["backend"]): Promise<Backend> {
  if (name !== "wasm") {
    try {
      return loadNative();
    } catch (error) {
      if (name === "native") throw error;
    }
  }
  return (await import("./parser/wasm.js")).loadWasm();
}

let addon: Backend | undefined;

const lazyAddon: Backend = {
  name: "native",
  parse(text) {
    addon ??= loadNative();
    return addon.parse(text);
  },
};

function backendFor({ backend, lazy }: AnalyzerOptions): Backend | Promise<Backend> {
  if (lazy && backend !== "wasm") return lazyAddon;
  const loading = backends.get(backend) ?? loadBackend(backend);
  backends.set(backend, loading);
  return loading;
}

/** Makes an analyzer. The parser is loaded once for each thread, so a second call is free. */
export async function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  const backend = await backendFor(options);
  return {
    backend: backend.name,
    analyze(source, { target = newestVersion, prebound = {}, variables = [], topLevelAwait } = {}) {
      const facts = { target, prebound, variables };
      let tokens: Scanner | undefined;
      const module: PythonModule = new Module(source, facts, {
        syntaxError() {
          tokens = tokenize(source, minorOf(target));
          return judgeTokens(tokens, topLevelAwait);
        },
        tree() {
          const isValid = !module.syntaxError;
          const built = isValid && tokens ? buildTree(tokens) : undefined;
          tokens = undefined;
          return built ?? parseModule(backend, source, target, isValid);
        },
      });
      return module;
    },
    // ast-grep makes `$` a letter in the same way.
    parsePattern: (pattern) =>
      new Tree(pattern, () => ({
        ...parseText(backend, pattern.replaceAll("$", "µ")),
        source: pattern,
      })),
  };
}

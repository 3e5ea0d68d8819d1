import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type CommandResult,
  repositoryRoot,
  type Service,
  startChatServer,
  startService,
  tempFolder,
} from "@pyvet/testkit";
import { replies } from "./replies.js";
import type { Sample } from "./samples.js";

/** Does what a page says, in order, in a new project that has pyvet and the frameworks. */
export interface Reader extends AsyncDisposable {
  /** Saves or runs a sample. Rejects if it takes other replies from the model than its own. */
  follow(sample: Sample): Promise<CommandResult>;
}

const modules = join(repositoryRoot, "examples", "node_modules");
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const defaultAddress = /(?:localhost|127\.0\.0\.1):8420/g;
const elsewhere = /\w+:\/\/(?!OWN\b)|(?:localhost|\d\.\d+):\d+|\b(?:anthropic|google|local):\w/;
const done: CommandResult = { status: 0, stdout: "", stderr: "" };

export function createReader(): Reader {
  const folder = tempFolder({ "my project/package.json": '{ "type": "module" }' });
  const cwd = folder.file("my project");
  symlinkSync(modules, join(cwd, "node_modules"));
  const env = { ...baseEnvironment(), PYVET_RUNS_DIR: folder.file("runs") };
  let server: Service | undefined;
  let address: string | undefined;

  function save(name: string, code: string): string {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), code);
    return name;
  }

  /** The sample's text, with no address in it but that of the page's own server. */
  function localise({ code, replace }: Sample): string {
    let text = code.replaceAll("npm start -- ", "pyvet ");
    for (const [from, to] of Object.entries(replace)) text = text.replaceAll(from, to);
    const named = elsewhere.exec(address ? text.replace(defaultAddress, "OWN") : text);
    if (named) throw new Error(`The sample names a server that the test did not start: ${named}`);
    return address ? text.replace(defaultAddress, address) : text;
  }

  async function startServer(command: string): Promise<CommandResult> {
    await server?.stop("SIGTERM");
    // Only the sample's variables, so the others are unset.
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    const options = { cwd, env: { ...unset, ...env } };
    server = startService("bash", ["--norc", "-c", `exec ${command} --port 0`], options);
    const [line, found = ""] = await server.printed(/^.*http:\/\/(\S+)\n/m);
    address = found;
    return { ...done, stdout: line.replace(found, "127.0.0.1:8420") };
  }

  async function run(sample: Sample, code: string): Promise<CommandResult> {
    const script = sample.model === undefined ? [] : replies[sample.model];
    if (!script) throw new Error(`replies.ts has no "${sample.model}".`);
    await using chat = await startChatServer(...script);
    const models = { OPENAI_BASE_URL: chat.baseUrl, GOOGLE_GEMINI_BASE_URL: chat.baseUrl };
    const loader = sample.language === "ts" ? ["--import", tsx] : [];
    const [program, ...args]: [string, ...string[]] =
      sample.language === "sh"
        ? ["bash", "--norc", "-euo", "pipefail", "-c", code]
        : [process.execPath, ...loader, save(`sample.${sample.language}`, code)];
    const result = await new Promise<CommandResult>((resolve) => {
      const options = { cwd, env: { ...env, ...models } };
      const child = execFile(program, args, options, (_error, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin?.end();
    });
    if (chat.requests.length === script.length) return result;
    const counts = `${chat.requests.length} requests for ${script.length} replies`;
    throw new Error(`The model had ${counts}.\n${result.stdout}${result.stderr}`);
  }

  return {
    async follow(sample) {
      Object.assign(env, sample.env);
      const code = localise(sample);
      if (sample.file) {
        save(sample.file, code);
        return done;
      }
      return /^pyvet serve\b[^\n#]*\n?$/.test(code) ? startServer(code.trim()) : run(sample, code);
    },
    async [Symbol.asyncDispose]() {
      await server?.stop("SIGTERM");
      folder[Symbol.dispose]();
    },
  };
}

/** No key, proxy or server of the developer's, no telemetry, and no look-up of credentials. */
function baseEnvironment(): NodeJS.ProcessEnv {
  const kept =
    /^(?:HOME|TMPDIR|LANG|XDG_CACHE_HOME|PYVET_CACHE_DIR|PYVET_PYTHON|PIP_\w+|PYENV_\w+)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => kept.test(name))),
    PATH: [join(modules, ".bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    REPOSITORY: repositoryRoot,
    NO_COLOR: "1",
    PYVET_MODEL: "scripted",
    OPENAI_API_KEY: "a-key-for-tests",
    GEMINI_API_KEY: "a-key-for-tests",
    METADATA_SERVER_DETECTION: "none",
    OTEL_SDK_DISABLED: "true",
    LANGSMITH_TRACING: "false",
  };
}

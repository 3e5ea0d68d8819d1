import { join } from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from "@microsoft/api-extractor";
import { entryPoints } from "./packages.js";
import { root } from "./shell.js";

/**
 * Writes API Extractor's report of each entry point's built declarations.
 * @param {import("./packages.js").Package[]} packages
 * @param {string} reportFolder
 */
export function writeReports(packages, reportFolder) {
  const configs = packages.flatMap(({ folder, manifest }) =>
    entryPoints(manifest).map(({ specifier, types }) => {
      const name = specifier.replace("@pyvet/", "").replaceAll("/", ".");
      return configOf(folder, join(folder, types), name, reportFolder);
    }),
  );
  if (!configs[0]) return;
  const compilerState = CompilerState.create(configs[0], {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  for (const config of configs) {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = message.logLevel !== ExtractorLogLevel.Error;
      },
    });
    if (!succeeded) throw new Error(`API Extractor cannot read ${config.mainEntryPointFilePath}.`);
  }
}

/** @type {(folder: string, entry: string, name: string, reportFolder: string) => ExtractorConfig} */
const configOf = (folder, entry, name, reportFolder) =>
  ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { extends: "./tsconfig.base.json", files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder,
        reportTempFolder: join(root, ".cache", "api-extractor"),
        // A type that an export mentions is public, whether or not it is exported by name.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });

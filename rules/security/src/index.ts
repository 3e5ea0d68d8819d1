import { definePack, type Pack } from "@pyvet/core";
import { forbiddenImport } from "./analysis/forbidden-import.js";
import { forbiddenOpen } from "./analysis/forbidden-open.js";
import { noOutput } from "./analysis/no-output.js";
import { hardcodedSecret } from "./project/hardcoded-secret.js";
import { requestWithoutTimeout } from "./project/request-without-timeout.js";
import { unsafeExtraction } from "./project/unsafe-extraction.js";
import { unsafeYaml } from "./project/unsafe-yaml.js";
import { unverifiedTls } from "./project/unverified-tls.js";
import { weakHash } from "./project/weak-hash.js";

/** What unreviewed analysis code may not do, and the common security faults of a project. */
export const security: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [
    forbiddenImport,
    forbiddenOpen,
    noOutput,
    hardcodedSecret,
    requestWithoutTimeout,
    unsafeExtraction,
    unsafeYaml,
    unverifiedTls,
    weakHash,
  ],
});

export default security;

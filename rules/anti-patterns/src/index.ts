import { definePack, type Pack } from "@pyvet/core";
import { bareExcept } from "./bare-except.js";
import { literalIdentity, noneComparison } from "./comparisons.js";
import { lateBindingClosure } from "./loops/late-binding-closure.js";
import { stringConcatenationInLoop } from "./loops/string-concatenation-in-loop.js";
import { missingInit } from "./missing-init.js";
import { mutableDefault } from "./mutable-default.js";
import { shadowedBuiltin } from "./names/shadowed-builtin.js";
import { starImport } from "./names/star-import.js";
import { unboundLocal, undefinedName } from "./names/undefined-name.js";
import { unusedDefinition } from "./names/unused-definition.js";
import { unusedImport } from "./names/unused-import.js";
import { unusedVariable } from "./names/unused-variable.js";
import { swallowedException } from "./swallowed-exception.js";

/** Python that is likely to be wrong, slow or dead. */
export const antiPatterns: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [
    bareExcept,
    lateBindingClosure,
    literalIdentity,
    missingInit,
    mutableDefault,
    noneComparison,
    shadowedBuiltin,
    starImport,
    stringConcatenationInLoop,
    swallowedException,
    unboundLocal,
    undefinedName,
    unusedDefinition,
    unusedImport,
    unusedVariable,
  ],
});

export default antiPatterns;

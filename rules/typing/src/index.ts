import { definePack, type Pack } from "@pyvet/core";
import { implicitOptional } from "./implicit-optional.js";
import { invalidUnion } from "./invalid-union.js";
import { missingAnnotation } from "./missing-annotation.js";
import { notAType } from "./not-a-type.js";
import { outdatedHint } from "./outdated/outdated-hint.js";
import { wrongArity } from "./wrong-arity.js";

/** Missing, outdated and malformed type hints, with fixes for the target Python version. */
export const typing: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [missingAnnotation, outdatedHint, implicitOptional, wrongArity, notAType, invalidUnion],
});

export default typing;

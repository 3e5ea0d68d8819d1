import { definePack, type Pack } from "@pyvet/core";
import { defaultValue } from "./default-value.js";
import { generatorTool } from "./generator-tool.js";
import { invalidName } from "./invalid-name.js";
import { missingAnnotation } from "./missing-annotation.js";
import { missingDocstring } from "./missing-docstring.js";
import { unconvertedArgument } from "./unconverted-argument.js";
import { unknownTarget } from "./unknown-target.js";
import { unreachableParameter } from "./unreachable-parameter.js";
import { unsupportedType } from "./unsupported-type.js";

export { findTools } from "./find-tools.js";

/** Function tools that Google's Agent Development Kit can declare and call. */
export const adk: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [
    defaultValue,
    generatorTool,
    invalidName,
    missingAnnotation,
    missingDocstring,
    unconvertedArgument,
    unknownTarget,
    unreachableParameter,
    unsupportedType,
  ],
});

export default adk;

// What `@pyvet/core` is inside an isolate.
export * from "@pyvet/analyzer/model";
export * from "./authoring.js";
export { guest } from "./isolate/guest.js";

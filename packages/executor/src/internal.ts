// What pyvet's other packages need in order to pass on, or put in words, outputs and host functions.

export { mimeTypeOf } from "./artifacts/collect.js";
export { findEngine } from "./container/engine.js";
export { joinPipes, tunnelSettings, tunnelWindowBytes } from "./container/tunnel.js";
export { isSameFile, shownTables, tableFile } from "./data/table-files.js";
export { displayText } from "./display-text.js";
export { callsMade } from "./functions/calls-made.js";
export type { Binding, Relayed, Suspend } from "./functions/host.js";
export { withSignatures } from "./functions/python-type.js";
export { errorReply, type Reply, unpackReply } from "./functions/reply.js";
export { readSchema } from "./functions/schema.js";
export { functionGuide, lookedUp, mostStubs, stubsByName } from "./functions/stubs.js";
export { withArtifacts, withoutArtifacts } from "./outputs.js";
export { FairLine } from "./runs/fair-line.js";
export { onBehalfOf } from "./runs/owner.js";
export { Queue } from "./runs/queue.js";
export { splitSignature, withSignature } from "./sessions/signature.js";
export { IsolationUnavailable } from "./workers/layers.js";

export { type CellReply, maxReplyBytes, parseCellReply } from "./cell-reply.js";
export { fromJson } from "./from-json.js";
export { toJson } from "./to-json.js";
export type {
  DataFrameValue,
  JsonValue,
  ObjectValue,
  SeriesValue,
  TextValue,
  Value,
} from "./value.js";

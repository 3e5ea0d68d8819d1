export type { Data, DataInput, TableFile, TableFormat, TableOptions } from "./data.js";
export { DataError, type DataErrorFacts, dataErrorFrom } from "./data-error.js";
export {
  type ColumnDescription,
  type DataDescription,
  parseDescription,
  type TableDescription,
  type ValueDescription,
} from "./description.js";
export { prepareData } from "./prepare.js";
export { isSameFile, readableFiles, shownTables, tableFile } from "./table-files.js";

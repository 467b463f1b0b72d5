export { type LabelClass, checkKnownLabels, checkTypos } from "./labels/checks.js";
export { type Example, type Examples, readExamples } from "./labels/examples.js";
export { labelKey } from "./labels/spelling.js";
export { type Cell, type Row, type TypedCell, textOf } from "./tables/cells.js";
export { describeColumns, findColumn } from "./tables/columns.js";
export { LIMITS } from "./tables/limits.js";
export type { ExampleOptions, InputFormat, TableOptions } from "./tables/options.js";
export { type Source, type SourceInput, readLines } from "./tables/source.js";
export { type Batch, type Table, openTables, readRecords, textIn } from "./tables/table.js";

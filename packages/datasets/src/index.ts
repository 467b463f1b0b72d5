export { type LabelClass, checkKnownLabels, checkTypos } from "./labels/checks.js";
export { type Example, type Examples, readExamples } from "./labels/examples.js";
export { type Cell, type Row, type TypedCell, cellText } from "./tables/cells.js";
export type { ExampleOptions, InputFormat, TableOptions } from "./tables/options.js";
export { type Source, type SourceInput, readLines } from "./tables/source.js";
export { type Batch, type Table, openTables, readRecords } from "./tables/table.js";
export { type TextBatch, freshColumnNames, mergeTables } from "./tables/merge.js";
export { type OutputBatch, type WriteTableOptions, writeTable } from "./formats/write.js";
export * from "./corpora/index.js";

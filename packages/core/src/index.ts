import type { Plugin } from "./catalog.js";
import { chainKind, pipelineKind } from "./pipeline.js";
import { sideBySideKind } from "./side-by-side.js";

export { type Catalog, type Plugin, createCatalog } from "./catalog.js";
export type * from "./contracts.js";
export * from "./define.js";
export * from "./errors.js";
export * from "./folds.js";
export { type Input, type InputType, type Texts, type TokenRows, checkEntries, rowCount, takeRows } from "./inputs.js";
export { inlineExecutor } from "./jobs.js";
export * from "./linear.js";
export type { ColumnBlock, DenseMatrix, Matrix, SparseMatrix } from "./matrix.js";
export { argmaxRows, denseMatrix, rowOf, softmaxRows, toDense, toSparse, zeros } from "./matrix.js";
export { decodeModelFile, encodeModelFile } from "./model-file.js";
export { numberBetween, positiveNumber, wholeNumber } from "./options.js";
export { createPacer } from "./pacer.js";
export { chain, pipeline } from "./pipeline.js";
export { type Random, createRandom, deriveSeed, range } from "./random.js";
export { sideBySide } from "./side-by-side.js";
export type { ClassWeight, TrainingSet } from "./training-set.js";
export { classTotals, classWeightOption, rowWeights, subset } from "./training-set.js";

/** This package's kinds, for `createCatalog`. `train` and `loadModel` have them already. */
export const plugin: Plugin = { kinds: [pipelineKind, chainKind, sideBySideKind] };

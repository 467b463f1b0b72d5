import type { Plugin } from "./catalog.js";
import { chainKind, pipelineKind } from "./pipeline.js";
import { sideBySideKind } from "./side-by-side.js";

export { loadAsset, once } from "./assets.js";
export { type Catalog, type Plugin, createCatalog, kindsIn } from "./catalog.js";
export type * from "./contracts.js";
export * from "./define.js";
export * from "./errors.js";
export * from "./folds.js";
export { type Input, type InputType, type Texts, type TokenRows, inputType, rowCount, takeRows } from "./inputs.js";
export * from "./jobs.js";
export * from "./linear.js";
export * from "./matrix.js";
export * from "./model-file.js";
export * from "./options.js";
export * from "./pacer.js";
export { type PipelineState, behindFeatures, chain, pipeline } from "./pipeline.js";
export * from "./random.js";
export { sideBySide } from "./side-by-side.js";
export * from "./training-set.js";

export const plugin: Plugin = { kinds: [pipelineKind, chainKind, sideBySideKind] };

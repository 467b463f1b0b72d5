// For the other urdu-sa packages only. Any release may change it.
export { loadAsset, once } from "./assets.js";
export { kindsIn } from "./catalog.js";
export { rowOfEntry } from "./inputs.js";
export { type PackedJob, type PackedResult, packJob, serveJob, unpackResult } from "./jobs.js";
export { joinColumns } from "./matrix.js";
export { MAX_MODEL_BYTES, readingModel } from "./model-file.js";
export { either, parseOptions } from "./options.js";
export { type PipelineState, behindFeatures } from "./pipeline.js";
export { mix32 } from "./random.js";
export { checkTrainingSet } from "./training-set.js";
export { mapTree } from "./tree.js";

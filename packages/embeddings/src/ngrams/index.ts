export { ngrams } from "./ngrams.js";
export type { NgramOptions } from "./settings.js";
export { nearDuplicateGroups, textKeys } from "./near-duplicates.js";
export { pruneNgrams } from "./pruning.js";

import type { Plugin } from "@urdu-sa/core";
import { tokenIds } from "./features/token-ids.js";

export { tokenIds };
export type { TextSource } from "./units/corpus.js";
export { PADDING_ID, UNKNOWN_ID } from "./units/reserved-ids.js";
export type { Units } from "./units/vocabulary.js";
export { embeddingTable } from "./vectors/embedding-table.js";
export { type NearestOptions, type Neighbour, analogy, nearest, similarity, vectorOf } from "./vectors/similarity.js";
export type { Subwords } from "./vectors/subwords.js";
export { type WordVectors, wordVectorsOption } from "./vectors/word-vectors.js";
export { type TrainingOptions, trainingOptions } from "./word2vec/options.js";
export { trainWordVectors } from "./word2vec/training.js";

export const plugin: Plugin = { kinds: [tokenIds] };

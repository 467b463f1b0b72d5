import type { Plugin } from "@urdu-sa/core";
import { textVectors } from "./features/text-vectors.js";
import { tokenIds } from "./features/token-ids.js";
import { ngrams } from "./ngrams/index.js";

export * from "./ngrams/index.js";
export { textVectors, tokenIds };
export { type PhraseScore, type PolarityOptions, phrasePolarity } from "./features/phrase-polarity.js";
export type { ByteSource } from "./files/byte-reader.js";
export { type ReadOptions, readVectors } from "./files/reading.js";
export { type VectorFormat, writeVectors } from "./files/writing.js";
export type { TextSource } from "./units/corpus.js";
export { PADDING_ID, UNKNOWN_ID } from "./units/reserved-ids.js";
export type { Units } from "./units/vocabulary.js";
export { embeddingTable } from "./vectors/embedding-table.js";
export { type NearestOptions, type Neighbour, analogy, nearest, similarity, vectorOf } from "./vectors/similarity.js";
export { type Subwords, subwordsOf } from "./vectors/subwords.js";
export { type WordVectors, wordVectorsOption } from "./vectors/word-vectors.js";
export { type TrainingOptions, trainingOptions } from "./word2vec/options.js";
export { trainWordVectors } from "./word2vec/training.js";

export const plugin: Plugin = { kinds: [ngrams, textVectors, tokenIds] };

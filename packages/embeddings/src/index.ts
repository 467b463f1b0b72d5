import type { Plugin } from "@urdu-sa/core";
import { keystrokes } from "./features/keystrokes.js";
import { textVectors } from "./features/text-vectors.js";
import { tokenIds } from "./features/token-ids.js";
import { ngrams } from "./ngrams/index.js";

export { keystrokes, ngrams, textVectors, tokenIds };
export { type PhraseScore, type PhrasePolarityOptions, phrasePolarity } from "./features/phrase-polarity.js";
export type { ByteSource } from "./files/byte-reader.js";
export { type ReadVectorsOptions, readVectors } from "./files/reading.js";
export { type VectorFormat, writeVectors } from "./files/writing.js";
export { type NgramOptions, nearDuplicateGroups } from "./ngrams/index.js";
export type { TextSource } from "./units/corpus.js";
export type { Units } from "./units/vocabulary.js";
export { embeddingTable } from "./vectors/embedding-table.js";
export { type NearestOptions, type SimilarWord, analogy, nearest, similarity, vectorOf } from "./vectors/similarity.js";
export type { Subwords } from "./vectors/subwords.js";
export type { WordVectors } from "./vectors/word-vectors.js";
export type { WordVectorsOptions } from "./word2vec/options.js";
export { trainWordVectors } from "./word2vec/training.js";

/** This package's kinds, for `createCatalog`. `train` and `loadModel` have them already. */
export const plugin: Plugin = { kinds: [keystrokes, ngrams, textVectors, tokenIds] };

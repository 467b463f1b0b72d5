// For the other urdu-sa packages only. Any release may change it.
export { formatOfPath } from "./files/writing.js";
export { pruneNgrams, textKeys } from "./ngrams/index.js";
export { subwordsOf } from "./vectors/subwords.js";
export { wordVectorsOption } from "./vectors/word-vectors.js";
export { trainingOptions } from "./word2vec/options.js";

export { type Content, type WriteOptions, checkWritable, writeFileSafely } from "./node/safe-write.js";
export { fileSource, readBytes } from "./node/files.js";
export { type FetchOptions, type FetchedCorpus, corpusCache, fetchCorpus } from "./node/fetch-corpus.js";

export { fileSource } from "./node/files.js";
export { type FetchOptions, type FetchedCorpus, corpusCache, fetchCorpus } from "./node/fetch-corpus.js";

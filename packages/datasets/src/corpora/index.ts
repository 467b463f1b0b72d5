export { type AnnotationOptions, type Annotations, readAnnotations } from "./annotation-table.js";
export {
  type AgreedOptions,
  type Agreement,
  type PairAgreement,
  type Votes,
  agreedLabels,
  annotatorAgreement,
} from "./annotation.js";
export { type Keyword, type KeywordOptions, createKeywordFinder, readKeywords } from "./candidates.js";
export { CORPORA, type Corpus, type CorpusFile, type CorpusPart, findCorpus } from "./catalog.js";
export { type Copies, type CorpusCheck, checkCorpus } from "./check.js";
export { splitCorpus } from "./split.js";

import type { Plugin } from "@urdu-sa/core";
import { preprocess } from "./preprocess/preprocess.js";

export * from "./compounds.js";
export * from "./morphology/lemmatizer.js";
export {
  type StemmerModel,
  type StemmerOptions,
  createStemmer,
  loadStemmer,
  loadStemmerModel,
} from "./morphology/stemmer.js";
export { createNormalizer, normalize, toAsciiDigits } from "./normalize.js";
export * from "./preprocess/preprocess.js";
export type { StepName } from "./preprocess/steps.js";
export * from "./roman/index.js";
export { SCANNER_VERSION, Scanner, TokenCode } from "./scanner/scanner.js";
export * from "./script.js";
export { type SegmenterModel, createSegmenter, loadSegmenter, loadSegmenterModel } from "./segmenter/segmenter.js";
export * from "./sentences.js";
export { type SpellingLists, spellingLists } from "./speller.js";
export * from "./stop-words.js";
export { type TaggerModel, createTagger, loadTagger, loadTaggerModel, universalTag } from "./tagger.js";
export { type Token, type TokenKind, createTokenizer, isWord, tokenTexts, tokenize } from "./tokenize.js";

export const plugin: Plugin = { kinds: [preprocess] };

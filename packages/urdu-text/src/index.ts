import type { Plugin } from "@urdu-sa/core";
import { preprocess } from "./preprocess/preprocess.js";

export { type Compound, type CompoundRule, loadCompoundFinder } from "./compounds.js";
export { loadLemmatizer } from "./morphology/lemmatizer.js";
export { type StemmerOptions, loadStemmer } from "./morphology/stemmer.js";
export { normalize, toAsciiDigits } from "./normalize.js";
export * from "./preprocess/preprocess.js";
export type { StepName } from "./preprocess/steps.js";
export type { WordLanguage } from "./roman/languages.js";
export { type SpellingTable, createSpellingStandardizer } from "./roman/spelling.js";
export { type RomanStemRules, createRomanStemmer, romanStemRules } from "./roman/stemmer.js";
export { romanStopWords } from "./roman/stop-words.js";
export { type RomanTools, loadRomanTools, loadSpellingTable, loadTransliterator } from "./roman/trained.js";
export type { Transliterator } from "./roman/transliterator.js";
export { squeezeRepeats } from "./roman/words.js";
export * from "./script.js";
export { loadSegmenter } from "./segmenter/segmenter.js";
export * from "./sentences.js";
export * from "./stop-words.js";
export { loadTagger, universalTag } from "./tagger.js";
export { type Token, type TokenKind, isWord, tokenTexts, tokenize } from "./tokenize.js";

/** This package's kinds, for `createCatalog`. `train` and `loadModel` have them already. */
export const plugin: Plugin = { kinds: [preprocess] };

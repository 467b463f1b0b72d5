export { createSpellingCorrector } from "./correction.js";
export { createLanguageTagger } from "./languages.js";
export { createSpaceRepairer } from "./spaces.js";
export { createSpellingStandardizer } from "./spelling.js";
export { type RomanStemRules, createRomanStemmer, romanStemRules } from "./stemmer.js";
export { romanStopWords } from "./stop-words.js";
export * from "./trained.js";
export { type Transliterator, createTransliterator } from "./transliterator.js";
export { squeezeRepeats } from "./words.js";

// For the other urdu-sa packages only. Any release may change it.
export { createCompoundFinder, loadCompoundModel } from "./compounds.js";
export { createPhraseFinder } from "./phrase-finder.js";
export { SCANNER_VERSION, Scanner, TokenCode } from "./scanner/scanner.js";
export { type SpellingLists, spellingLists } from "./speller.js";
export { createTokenSpeller, createTokenizer, scannedToken } from "./tokenize.js";
export { linesByHeading, parseWordLists } from "./word-lists.js";

import type { Plugin } from "@urdu-sa/core";

export { createNormalizer, normalize, toAsciiDigits } from "./normalize.js";
export * from "./roman/index.js";
export { SCANNER_VERSION, Scanner, TokenCode } from "./scanner/scanner.js";
export { type SpellingLists, spellingLists } from "./speller.js";
export { type Token, type TokenKind, createTokenizer, isWord, tokenize } from "./tokenize.js";

export const plugin: Plugin = { kinds: [] };

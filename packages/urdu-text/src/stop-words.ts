import { once } from "@urdu-sa/core/internal";
import stopWords from "../data/urdu-stop-words.txt?raw";
import { checkWords } from "./argument.js";
import { normalize } from "./normalize.js";
import { romanStopWords } from "./roman/index.js";
import { wordsOf } from "./word-lists.js";

/** Negators, contrast words and intensifiers are never among them. */
export function urduStopWords(): string[] {
  return wordsOf(stopWords);
}

const both = /* @__PURE__ */ once(() => new Set([...urduStopWords(), ...romanStopWords()]));

/** In Urdu or Roman Urdu, however it was typed. */
export function isStopWord(word: string): boolean {
  return both().has(normalize(word).toLowerCase());
}

/** Drops the stop words of both scripts. Negators, contrast words and intensifiers stay. */
export function removeStopWords(words: readonly string[]): string[] {
  checkWords("removeStopWords", words);
  return words.filter((word) => !isStopWord(word));
}

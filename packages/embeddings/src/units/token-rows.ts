import { type Texts, type TokenRows, createPacer } from "@urdu-sa/core";
import type { SpellingLists } from "@urdu-sa/urdu-text/internal";
import { indexOf } from "../vectors/word-vectors.js";
import { type PhraseInserter, createPhraseInserter } from "./phrases.js";
import { UNKNOWN_ID } from "./reserved-ids.js";
import { WordNumbers, tokensOf } from "./words.js";

const ROWS_BETWEEN_PAUSES = 256;

interface Lexicon {
  readonly vocabulary: readonly string[];
  readonly spelling: SpellingLists;
  readonly insertPhrases: PhraseInserter;
}

interface Encoding {
  /** Numbers the words that the vocabulary lacks on from its end, in place of `UNKNOWN_ID`. */
  readonly open: boolean;
  readonly maxTokens?: number;
}

export type EncodedRows = Pick<TokenRows, "rows" | "offsets" | "ids"> & { readonly unseen: readonly string[] };

/** Turns texts into the ids of their words and phrases. */
export type Encoder = (texts: Texts, encoding: Encoding) => Promise<EncodedRows>;

export function createEncoder(vocabulary: readonly string[], spelling: SpellingLists): Encoder {
  const lexicon = { vocabulary, spelling, insertPhrases: createPhraseInserter(vocabulary) };
  return (texts, encoding) => encode(texts, lexicon, encoding);
}

async function encode(
  texts: Texts,
  { vocabulary, spelling, insertPhrases }: Lexicon,
  { open, maxTokens = Infinity }: Encoding,
): Promise<EncodedRows> {
  const index = indexOf(vocabulary);
  const unseen: string[] = [];
  const idOf = (word: string): number =>
    index.get(word) ?? (open ? vocabulary.length + unseen.push(word) - 1 : UNKNOWN_ID);
  const numbers = new WordNumbers();
  const pace = createPacer();
  const idsOfWords: number[] = [];
  const offsets = new Int32Array(texts.length + 1);
  let ids = new Int32Array(256);
  for (let row = 0; row < texts.length; row++) {
    const words = tokensOf(texts[row], spelling).map((token) => numbers.idOf(token));
    while (idsOfWords.length < numbers.words.length) idsOfWords.push(idOf(numbers.words[idsOfWords.length]));
    for (let at = 0; at < words.length; at++) words[at] = idsOfWords[words[at]];
    const units = insertPhrases(words);
    const start = offsets[row];
    const end = (offsets[row + 1] = start + Math.min(units.length, maxTokens));
    if (end > ids.length) {
      const old = ids;
      (ids = new Int32Array(2 * end)).set(old);
    }
    for (let at = start; at < end; at++) ids[at] = units[at - start];
    if ((row + 1) % ROWS_BETWEEN_PAUSES === 0) await pace();
  }
  return { rows: texts.length, offsets, ids: ids.slice(0, offsets[texts.length]), unseen };
}

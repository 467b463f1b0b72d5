import { type Texts, type TokenRows, createPacer } from "@urdu-sa/core";
import type { PhraseInserter } from "./phrases.js";
import { WordReader } from "./words.js";

const ROWS_BETWEEN_PAUSES = 256;

export interface Encoding {
  /** Asked once for each different word of a batch. */
  readonly idOf: (word: string) => number;
  readonly insertPhrases: PhraseInserter;
  readonly maxTokens?: number;
}

/** Texts as the ids of their words and phrases. */
export async function encodeTexts(
  texts: Texts,
  encoding: Encoding,
): Promise<Pick<TokenRows, "rows" | "offsets" | "ids">> {
  const { idOf, insertPhrases, maxTokens = Infinity } = encoding;
  const reader = new WordReader();
  const pace = createPacer();
  const idsOfWords: number[] = [];
  const offsets = new Int32Array(texts.length + 1);
  let ids = new Int32Array(256);
  for (let row = 0; row < texts.length; row++) {
    const words = reader.read(texts[row]);
    while (idsOfWords.length < reader.words.length) idsOfWords.push(idOf(reader.words[idsOfWords.length]));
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
  return { rows: texts.length, offsets, ids: ids.slice(0, offsets[texts.length]) };
}

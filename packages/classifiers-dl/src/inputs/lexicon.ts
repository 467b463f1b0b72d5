// Which rows of the embedding table make up a word: its own and, as in fastText (Bojanowski et al. 2017), those of its
// character n-grams, which give unseen words and new spellings a meaning.
import { type TokenRows, range } from "@urdu-sa/core";
import { mix32 } from "@urdu-sa/core/internal";
import { subwordsOf } from "@urdu-sa/embeddings/internal";
import type { Word } from "../blocks/block.js";

/** The table has a row for unknown words, then one for each of `words`, then one for each of `subwords`. */
export interface Lexicon {
  readonly words: readonly string[];
  readonly subwords: readonly string[];
}

export const UNKNOWN_ROW = 0;

const SUBWORD_LENGTHS = { minLength: 2, maxLength: 4 };

/** Ties go by lot. By first appearance, an unknown word would mean the last label of a file that is sorted by label. */
function commonest(counts: Iterable<[string, number]>, least: number, limit: number): string[] {
  const kept = [...counts].filter(([, count]) => count >= least);
  const order = range(kept.length).sort((a, b) => kept[b][1] - kept[a][1] || mix32(a) - mix32(b));
  return Array.from(order.subarray(0, limit), (at) => kept[at][0]);
}

export interface LexiconSettings {
  readonly vocabulary: number;
  readonly minCount: number;
  readonly subwords: number;
}

/** Only these rows count, though their vocabulary may have more words: a row that is never trained would be noise. */
export function learnLexicon({ vocabulary, ids }: TokenRows, settings: LexiconSettings): Lexicon {
  const counts = new Int32Array(vocabulary.length);
  for (const id of ids) counts[id]++;
  const seen = vocabulary.map((word, id): [string, number] => [word, counts[id]]).filter(([, count]) => count > 0);
  const subwords = new Map<string, number>();
  for (const [word] of settings.subwords > 0 ? seen : []) {
    for (const subword of subwordsOf(word, SUBWORD_LENGTHS)) subwords.set(subword, (subwords.get(subword) ?? 0) + 1);
  }
  return {
    words: commonest(seen, settings.minCount, settings.vocabulary),
    subwords: commonest(subwords, 2, settings.subwords),
  };
}

export const tableHeight = ({ words, subwords }: Lexicon): number => 1 + words.length + subwords.length;

export interface Speller {
  keyOf(word: string): Word;
  rowsOf(key: Word): number[];
}

export function createSpeller({ words, subwords }: Lexicon): Speller {
  const wordRows = new Map<string, number>();
  const subwordRows = new Map<string, number>();
  words.forEach((word, at) => wordRows.set(word, 1 + at));
  subwords.forEach((subword, at) => subwordRows.set(subword, 1 + words.length + at));
  return {
    keyOf: (word) => wordRows.get(word) ?? (subwords.length > 0 ? word : UNKNOWN_ROW),
    rowsOf(key) {
      const rows = [typeof key === "number" ? key : UNKNOWN_ROW];
      if (key === UNKNOWN_ROW || subwords.length === 0) return rows;
      for (const subword of subwordsOf(typeof key === "number" ? words[key - 1] : key, SUBWORD_LENGTHS)) {
        const row = subwordRows.get(subword);
        if (row !== undefined) rows.push(row);
      }
      return rows;
    },
  };
}

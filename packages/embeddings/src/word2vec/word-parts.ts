import { range } from "@urdu-sa/core";
import { subwordsOf } from "../vectors/subwords.js";
import { indexOf } from "../vectors/word-vectors.js";
import type { SubwordSettings } from "./options.js";

/** The input rows whose mean is each word: `rows[offsets[w]]` up to `rows[offsets[w + 1]]`. N-grams follow the words. */
export interface WordParts {
  readonly ngrams: readonly string[];
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
}

/** Keeps the n-grams that the most words share. */
function chooseNgrams(words: readonly string[], settings: SubwordSettings): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const ngram of subwordsOf(word, settings)) counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, settings.maxNgrams).map(([ngram]) => ngram);
}

export function wordParts(words: readonly string[], settings?: SubwordSettings): WordParts {
  if (!settings) return { ngrams: [], offsets: range(words.length + 1), rows: range(words.length) };
  const ngrams = chooseNgrams(words, settings);
  const index = indexOf(ngrams);
  const offsets = new Int32Array(words.length + 1);
  const rows: number[] = [];
  words.forEach((word, id) => {
    rows.push(id);
    for (const ngram of subwordsOf(word, settings)) {
      const at = index.get(ngram);
      if (at !== undefined) rows.push(words.length + at);
    }
    offsets[id + 1] = rows.length;
  });
  return { ngrams, offsets, rows: Int32Array.from(rows) };
}

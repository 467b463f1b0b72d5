// Phrase polarity from RRLS (Scientific Reports 2025): a phrase's given polarity, times the summed TF-IDF or counts of
// its words. The sum runs over the texts that hold the whole phrase, so "very good" gains nothing from "very bad".
import { InputError, type SparseMatrix, type Texts, createPacer } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { createPhraseFinder, spellingLists } from "@urdu-sa/urdu-text/internal";
import * as v from "valibot";
import { ngrams } from "../ngrams/index.js";
import { tokensOf } from "../units/words.js";
import { watchOptions } from "../watch-options.js";

/** One phrase's result from `phrasePolarity`. */
export interface PhraseScore {
  readonly phrase: string;
  readonly polarity: number;
  /** How many texts hold the phrase, word for word. */
  readonly texts: number;
  /** The TF-IDF or counts of the phrase's words, summed over those texts. */
  readonly weight: number;
  /** `polarity` times `weight`. */
  readonly score: number;
}

const polarityOptions = v.strictObject({
  weighting: v.optional(v.picklist(["tf-idf", "counts"]), "tf-idf"),
  signal: watchOptions.signal,
});

/** The options of `phrasePolarity`. */
export type PhrasePolarityOptions = v.InferInput<typeof polarityOptions>;

/** Punctuation becomes an empty word, which no phrase reaches across and which has no weight. */
const wordsOf = (text: string): string[] =>
  tokensOf(text, spellingLists()).map((token) => (token.kind === "punctuation" ? "" : token.text.toLowerCase()));

function phraseWords([phrase, polarity]: readonly [string, number]): string[] {
  if (!Number.isFinite(polarity)) {
    throw new InputError(`The polarity of "${phrase}" must be a finite number, but is ${String(polarity)}.`);
  }
  const words = wordsOf(phrase);
  const start = words.findIndex(Boolean);
  if (start < 0) throw new InputError(`A phrase must hold a word, but "${phrase}" has none.`);
  while (!words.at(-1)) words.pop();
  return words.slice(start);
}

const columnsOf = ({ offsets, indices }: SparseMatrix, row: number): Int32Array =>
  indices.subarray(offsets[row], offsets[row + 1]);

/** Scores each `[phrase, polarity]` pair against the texts, in the pairs' order. */
export async function phrasePolarity(
  texts: Texts,
  polarities: Iterable<readonly [string, number]>,
  options?: PhrasePolarityOptions,
): Promise<PhraseScore[]> {
  const { weighting, signal } = parseOptions("phrasePolarity", polarityOptions, options);
  if (!Array.isArray(texts) || !(Symbol.iterator in Object(polarities))) {
    throw new InputError("phrasePolarity takes an array of texts, then an array or a Map of [phrase, polarity] pairs.");
  }
  const given = [...polarities];
  const phrases = given.map(phraseWords);
  const find = createPhraseFinder(phrases);
  const pace = createPacer(signal);
  const plain: string[] = [];
  const held: Set<number>[] = [];
  for (const text of texts as Texts) {
    const words = wordsOf(text);
    held.push(find(words));
    plain.push(words.join(" "));
    await pace();
  }
  const idf = weighting === "tf-idf";
  const features = ngrams({ words: [1, 1], repeats: "count", replace: [], idf, norm: idf ? "l2" : "none" });
  const { transform, outputs } = await features.fit(plain, { signal });
  const phraseRows = await transform.apply(phrases.map((words) => words.join(" ")));
  const totals = given.map(([phrase, polarity]) => ({ phrase, polarity, texts: 0, weight: 0 }));
  const weights = new Float64Array(outputs.columns);
  held.forEach((found, row) => {
    const columns = columnsOf(outputs, row);
    columns.forEach((column, place) => (weights[column] = outputs.values[outputs.offsets[row] + place]));
    for (const at of found) {
      totals[at].texts++;
      for (const column of columnsOf(phraseRows, at)) totals[at].weight += weights[column];
    }
    for (const column of columns) weights[column] = 0;
  });
  return totals.map((total) => ({ ...total, score: total.weight && total.polarity * total.weight }));
}

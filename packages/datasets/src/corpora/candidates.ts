// Keyword-based selection as in the CNN-LSTM paper: texts that hold a keyword of a class go to the annotators.
import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { createSpellingStandardizer, loadSpellingTable } from "@urdu-sa/urdu-text";
import { createPhraseFinder } from "@urdu-sa/urdu-text/internal";
import * as v from "valibot";
import { shown } from "../tables/cells.js";
import { isKnownName } from "../tables/column-names.js";
import type { TableOptions } from "../tables/options.js";
import type { SourceInput } from "../tables/source.js";
import { readRecords } from "../tables/table.js";
import { matchingWords } from "./matching.js";

/** A word, phrase or emoji to look for, and the label that it suggests. */
export interface Keyword {
  /** A word, a phrase or an emoji. */
  readonly keyword: string;
  /** The class that it hints at. */
  readonly label?: string;
}

const finderOptions = v.strictObject({
  /** Whether a Roman Urdu keyword also finds its other spellings. */
  variants: v.optional(v.boolean(), true),
});

/** The options of `createKeywordFinder`. */
export type KeywordOptions = v.InferInput<typeof finderOptions>;

/** Gives a function that lists the keywords in a text, in the order in which they first occur. Whole words match. */
export async function createKeywordFinder(
  keywords: readonly Keyword[],
  options?: KeywordOptions,
): Promise<(text: string) => Keyword[]> {
  const { variants } = parseOptions("createKeywordFinder", finderOptions, options);
  if (keywords.length === 0) throw new InputError("At least one keyword is needed, but none was given.");
  const standardize = createSpellingStandardizer(variants ? await loadSpellingTable() : []);
  const wordsOf = (text: string): string[] => matchingWords(text).map(standardize);
  const find = createPhraseFinder(
    keywords.map(({ keyword }) => {
      const words = wordsOf(keyword);
      if (words.length === 0) throw new InputError(`The keyword ${shown(keyword)} has no word, number or emoji.`);
      return words;
    }),
  );
  return (text) => Array.from(find(wordsOf(text)), (at) => keywords[at]);
}

/** Reads a keyword a line, or a table with the columns `keyword` and `label`. */
export async function readKeywords(input: SourceInput, options?: TableOptions): Promise<Keyword[]> {
  const records = (await readRecords(input, options)).map((record) => record.map((cell) => cell.trim()));
  // The reader heads plain lines, and so an empty file, with this name.
  if (records[0]?.join() === "text") records.shift();
  const isKeywordName = (cell: string): boolean => /^key ?words?$/i.test(cell);
  const headerAt = records.slice(0, 10).findIndex((record) => record.some(isKeywordName));
  const header = records[headerAt] ?? [];
  const keywordAt = Math.max(0, header.findIndex(isKeywordName));
  const labelAt = headerAt < 0 ? 1 : header.findIndex((cell, at) => at !== keywordAt && isKnownName(cell, []));
  if (labelAt < 0 && header.filter(Boolean).length > 1) {
    throw new InputError(`The keywords' other column must be named "label", but the names are ${header.map(shown)}.`);
  }
  return records
    .slice(headerAt + 1)
    .filter((record) => record[keywordAt])
    .map((record) => ({ keyword: record[keywordAt], label: record[labelAt] || undefined }));
}

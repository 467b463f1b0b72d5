import { checkText } from "../argument.js";
import { shortenRuns, squeezeRepeats } from "./words.js";

/** One entry a word: its standard spelling and then its variants, with spaces between. */
export type SpellingTable = readonly string[];

/**
 * Gives one spelling to all the variants of a lower-case word: `bht`, `boht` and `bohattt` become `bohat`. A variant
 * that is often English (`he`, `the`, `or`) or often another Urdu word is left as it is.
 */
export function createSpellingStandardizer(table: SpellingTable): (word: string) => string {
  const standards = new Map<string, string>();
  for (const entry of table) {
    const spellings = entry.split(" ");
    for (const spelling of spellings) standards.set(spelling, spellings[0]);
  }
  return (word) => {
    checkText("The spelling standardizer", word);
    return standards.get(word) ?? standards.get(squeezeRepeats(word)) ?? standards.get(shortenRuns(word, 2)) ?? word;
  };
}

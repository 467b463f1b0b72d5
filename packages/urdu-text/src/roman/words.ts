import { checkText } from "../argument.js";

/** Longer runs of letters are no words, and every tool leaves them alone. That keeps time in line with the input. */
export const LONGEST_WORD = 40;

export const isRomanWord = (word: string): boolean => word.length <= LONGEST_WORD && /^[a-z]+$/.test(word);

/** Cuts runs to three, as a pattern that repeats would overflow its stack on a run of millions. */
const withShortRuns = (word: string): string => word.replace(/(?<=\1\1(\p{L}))\1/giu, "");

/** Cuts each run of three or more of one letter down to `keep`. Three alone are an abbreviation, as `ppp` is. */
export const shortenRuns = (word: string, keep: number): string =>
  /^([a-z])\1\1$/i.test(word)
    ? word
    : withShortRuns(word).replace(/(\p{L})\1{2,}/giu, (run, letter: string) => run.slice(0, keep * letter.length));

/**
 * Undoes stretching for emphasis: `bohatttt` becomes `bohat`. An inner `ee` or `oo` is a long vowel, and stays double.
 * It needs no word list; the spelling corrector, which has one, also knows that `hellllo` keeps two letters.
 */
export function squeezeRepeats(word: string): string {
  checkText("squeezeRepeats", word);
  if (!/(.)\1\1/iu.test(word)) return word;
  return shortenRuns(withShortRuns(word).replace(/(?<=[a-z])([eo])(?<!\1\1)\1{2,}(?=[a-z])(?!\1)/gi, "$1$1"), 1);
}

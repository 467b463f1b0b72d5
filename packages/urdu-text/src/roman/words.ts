/** Longer runs of letters are no words, and every tool leaves them alone. That keeps time in line with the input. */
export const LONGEST_WORD = 40;

const REMEMBERED_WORDS = 50_000;

export const isRomanWord = (word: string): boolean => word.length <= LONGEST_WORD && /^[a-z]+$/.test(word);

/** Keeps the answers for recent words, as most of a text is a few thousand words repeated. */
export function remembering<T>(answer: (word: string) => T): (word: string) => T {
  const answers = new Map<string, T>();
  return (word) => {
    let known = answers.get(word);
    if (known === undefined) {
      if (answers.size === REMEMBERED_WORDS) answers.clear();
      answers.set(word, (known = answer(word)));
    }
    return known;
  };
}

/** Cuts each run of three or more of one letter down to `keep`. */
export const shortenRuns = (word: string, keep: number): string =>
  word.replace(/(\p{L})\1{2,}/giu, (run, letter: string) => run.slice(0, keep * letter.length));

/**
 * Undoes stretching for emphasis: `bohatttt` becomes `bohat`. An inner `ee` or `oo` is a long vowel, and stays double.
 * It needs no word list; the spelling corrector, which has one, also knows that `hellllo` keeps two letters.
 */
export function squeezeRepeats(word: string): string {
  return shortenRuns(word.replace(/(?<=[a-z])([eo])(?<!\1\1)\1{2,}(?=[a-z])(?!\1)/gi, "$1$1"), 1);
}

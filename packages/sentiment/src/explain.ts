// Explanation by omission (Li et al. 2016): a word's push is how far the answer's log-odds fall when it is left out.
// It needs only predictions, so it serves any model.
import type { Classifier, Texts } from "@urdu-sa/core";
import { Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";

/** A word of a text, and how far it moves the answer. */
export interface WordPush {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** In log-odds. Above 0 for a word that argues for the answer, below 0 for one that argues against. */
  readonly push: number;
}

/** A longer text is explained in passages of this many words, so that time grows in line with its length. */
const PASSAGE = 100;
const LEAST = 1e-12;

/** `answer` and `rivals` are columns of the classifier. */
export async function wordPushes(
  classifier: Classifier<Texts>,
  text: string,
  answer: number,
  rivals: readonly number[],
): Promise<WordPush[]> {
  const scanner = new Scanner();
  const spans: { start: number; end: number }[] = [];
  for (let token = 0, count = scanner.scan(text); token < count; token++) {
    if (scanner.kinds[token] !== TokenCode.punctuation)
      spans.push({ start: scanner.starts[token], end: scanner.ends[token] });
  }
  const pushes: WordPush[] = [];
  for (let first = 0; first < spans.length; first += PASSAGE) {
    const words = spans.slice(first, first + PASSAGE);
    const from = first === 0 ? 0 : words[0].start;
    const to = spans[first + PASSAGE]?.start ?? text.length;
    const without = words.map(({ start, end }) => `${text.slice(from, start)} ${text.slice(end, to)}`);
    const { values, columns } = await classifier.predict([text.slice(from, to), ...without]);
    const logOdds = (row: number): number => {
      const against = rivals.reduce((sum, column) => sum + values[row * columns + column], 0);
      return Math.log(Math.max(values[row * columns + answer], LEAST) / Math.max(against, LEAST));
    };
    words.forEach(({ start, end }, at) =>
      pushes.push({ text: text.slice(start, end), start, end, push: logOdds(0) - logOdds(at + 1) }),
    );
  }
  return pushes;
}

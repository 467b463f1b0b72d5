import { NgramModel, type NgramTable } from "./ngram-model.js";

/** An n-gram model of how words are spelt. */
export interface LetterTable {
  readonly alphabet: string;
  readonly ngrams: NgramTable;
}

/** Symbol 1 stands for every letter outside the alphabet. */
export const letterSymbols = (alphabet: string, word: string): number[] =>
  word.split("").map((letter) => alphabet.indexOf(letter) + 2);

/** Gives the cost of a spelling, in nats. */
export function createLetterModel({ alphabet, ngrams }: LetterTable): (word: string) => number {
  const model = new NgramModel(ngrams);
  return (word) => model.cost(letterSymbols(alphabet, word));
}

import { type LetterTable, createLetterModel } from "./letter-model.js";

/** How often Roman words occur in each language, and how each language spells, as plain data. */
export interface RomanLexicon {
  readonly words: readonly string[];
  readonly urduCounts: Uint32Array;
  readonly englishCounts: Uint32Array;
  readonly urduLetters: LetterTable;
  readonly englishLetters: LetterTable;
  /** Pairs such as `ka ho` that are written apart, although they make a word when joined. */
  readonly keptApart: readonly string[];
  /** Negators, which no repair may add or remove. */
  readonly negators: readonly string[];
}

/** The share of running words that the lexicon lacks. */
const UNKNOWN_SHARE = 0.05;
const SHARED_COUNT = 3;

export interface WordOdds {
  /** The number of words counted. */
  readonly total: number;
  count(word: string): number;
  /** The probability of a word in running text of either language. */
  probability(word: string): number;
  /** The probability of a word in English, over its probability in Urdu. */
  englishOdds(word: string): number;
  /** Whether it is a word of both languages. */
  isShared(word: string): boolean;
}

const sum = (counts: Uint32Array): number => counts.reduce((total, count) => total + count, 0);

export function createWordOdds(lexicon: RomanLexicon): WordOdds {
  const { urduCounts, englishCounts } = lexicon;
  const places = new Map(lexicon.words.map((word, at) => [word, at]));
  const [urduTotal, englishTotal] = [sum(urduCounts), sum(englishCounts)];
  const total = urduTotal + englishTotal;
  const [urduCost, englishCost] = [lexicon.urduLetters, lexicon.englishLetters].map(createLetterModel);

  function count(word: string): number {
    const at = places.get(word);
    return at === undefined ? 0 : urduCounts[at] + englishCounts[at];
  }

  return {
    total,
    count,
    probability: (word) =>
      count(word) / total ||
      (UNKNOWN_SHARE * (urduTotal * Math.exp(-urduCost(word)) + englishTotal * Math.exp(-englishCost(word)))) / total,
    isShared(word) {
      const at = places.get(word);
      return at !== undefined && Math.min(urduCounts[at], englishCounts[at]) >= SHARED_COUNT;
    },
    englishOdds(word) {
      const at = places.get(word);
      if (at === undefined) return Math.exp(urduCost(word) - englishCost(word));
      return ((englishCounts[at] + 0.01) / englishTotal) * (urduTotal / (urduCounts[at] + 0.01));
    },
  };
}

// Roman to Urdu by a noisy channel (Roark et al. 2020): the pair model proposes Urdu words for each Roman one, and
// the Viterbi path under a word bigram model chooses among them.
import { memoize } from "../memo.js";
import { type LetterTable, createLetterModel } from "./letter-model.js";
import { BOUNDARY, NO_CONTEXT, NgramModel, type NgramTable } from "./ngram-model.js";
import { createPairSearch } from "./pair-search.js";
import { isRomanWord, shortenRuns, squeezeRepeats } from "./words.js";

/** An Urdu word or phrase, its standard Roman spelling, and other spellings. */
export type ListedWord = readonly [urdu: string, standard: string, ...variants: string[]];

/** Everything that a transliterator knows, as plain data. */
export interface TransliterationModel {
  readonly pairs: {
    /** The two sides of each letter pair. */
    readonly urdu: readonly string[];
    readonly roman: readonly string[];
    /** N-grams of pairs for reading Roman, in which a rare spelling counts as much as a common one. */
    readonly reading: NgramTable;
    /** N-grams of pairs for writing Roman, which favour what most people write. */
    readonly writing: NgramTable;
  };
  /** The Urdu side of the pair model alone. Dividing by it turns a joint probability into a conditional one. */
  readonly urduLetters: LetterTable;
  /** Urdu words by symbol, after those of the boundary and of the unknown word. */
  readonly vocabulary: readonly string[];
  readonly wordNgrams: NgramTable;
  readonly listed: readonly ListedWord[];
  /** For each word of the vocabulary, how Roman text usually spells it, or "" to leave that to the pair model. */
  readonly usualSpellings: readonly string[];
  readonly weights: {
    /** How much of a known word's letter cost is taken back. */
    readonly letters: number;
    /** The weight of the word model in a sentence, and for a word on its own. */
    readonly context: number;
    readonly lone: number;
    /** Added for a word outside the vocabulary, in a sentence and on its own. */
    readonly unknownCost: number;
    readonly loneUnknownCost: number;
  };
}

export const UNKNOWN_WORD = 1;
export const FIRST_WORD = 2;

const READINGS = 8;
const STANDARD_COST = 0;
const VARIANT_COST = 1;
/** A listed spelling is seldom any word but those that list it. */
const UNLISTED_COST = 2;

interface Reading {
  readonly word: string;
  readonly symbols: readonly number[];
  /** Before the word model has its say. */
  readonly cost: number;
  /** The whole cost, for a word with no neighbours. */
  readonly alone: number;
}

interface Path {
  readonly word: string;
  readonly state: number;
  readonly cost: number;
  readonly before?: Path;
}

function createReader(model: TransliterationModel, words: NgramModel): (word: string) => Reading[] {
  const { weights } = model;
  const pairs = new NgramModel(model.pairs.reading);
  const search = createPairSearch(pairs, model.pairs.roman, model.pairs.urdu, model.vocabulary);
  const letterCost = createLetterModel(model.urduLetters);
  const symbolOf = new Map(model.vocabulary.map((word, at) => [word, FIRST_WORD + at]));
  function reading(word: string, cost: number): Reading {
    const symbols = word.split(" ").map((part) => symbolOf.get(part) ?? UNKNOWN_WORD);
    const alone = symbols.reduce((sum, symbol) => sum + weights.lone * words.step(NO_CONTEXT, symbol), cost);
    if (symbols[0] !== UNKNOWN_WORD) return { word, symbols, cost, alone };
    return { word, symbols, cost: cost + weights.unknownCost, alone: alone + weights.loneUnknownCost };
  }
  const listed = new Map<string, Reading[]>();
  for (const [urdu, ...spellings] of model.listed) {
    spellings.forEach((roman, at) => {
      listed.set(roman, [...(listed.get(roman) ?? []), reading(urdu, at === 0 ? STANDARD_COST : VARIANT_COST)]);
    });
  }

  return memoize((given) => {
    const squeezed = squeezeRepeats(given);
    if (!isRomanWord(squeezed)) return [reading(given, 0)];
    const known = listed.get(squeezed) ?? [];
    const proposed = [...new Set([squeezed, shortenRuns(given, 2)])].flatMap(search).map(({ word, cost }) => {
      const channel = symbolOf.has(word) ? cost - weights.letters * letterCost(word) : cost;
      return reading(word, known.length > 0 ? Math.max(channel, VARIANT_COST) + UNLISTED_COST : channel);
    });
    const readings = [...known, ...proposed.sort((a, b) => a.alone - b.alone).slice(0, READINGS)];
    return readings.length > 0 ? readings : [reading(given, 0)];
  });
}

/** Turns a run of words into Urdu, one answer a word. A word that is not lower-case Roman only serves as context. */
export function createUrduDecoder(model: TransliterationModel): (run: readonly string[]) => string[] {
  const words = new NgramModel(model.wordNgrams);
  const read = createReader(model, words);

  function bestPathTo({ word, symbols, cost: channel }: Omit<Reading, "alone">, paths: readonly Path[]): Path {
    let best: Path | undefined;
    for (const before of paths) {
      let cost = before.cost + channel;
      words.reached = before.state;
      for (const symbol of symbols) cost += model.weights.context * words.step(words.reached, symbol);
      if (!best || cost < best.cost) best = { word, state: words.reached, cost, before };
    }
    return best as Path;
  }

  return (run) => {
    // A word on its own is an entry in a list more often than a whole sentence.
    if (run.length === 1) return [read(run[0]).reduce((best, other) => (other.alone < best.alone ? other : best)).word];
    let paths: Path[] = [{ word: "", state: words.start, cost: 0 }];
    for (const word of run) paths = read(word).map((reading) => bestPathTo(reading, paths));
    const end = bestPathTo({ word: "", symbols: [BOUNDARY], cost: 0 }, paths);
    const chosen: string[] = [];
    for (let path = end.before; path?.before; path = path.before) chosen.push(path.word);
    return chosen.reverse();
  };
}

// Roman to Urdu by a noisy channel (Roark et al. 2020): the pair model proposes Urdu words for each Roman one, and
// the Viterbi path under a word bigram model chooses among them.
import { type LetterTable, createLetterModel } from "./letter-model.js";
import { BOUNDARY, NO_CONTEXT, NgramModel, type NgramTable } from "./ngram-model.js";
import { createPairSearch } from "./pair-search.js";
import { isRomanWord, remembering, shortenRuns, squeezeRepeats } from "./words.js";

/** An Urdu word or phrase, its standard Roman spelling, and other spellings. */
export type ListedWord = readonly [urdu: string, standard: string, ...variants: string[]];

/** Everything that a transliterator knows, as plain data. */
export interface TransliterationModel {
  /** The two sides of each letter pair, and the n-grams of pairs. */
  readonly pairs: { readonly urdu: readonly string[]; readonly roman: readonly string[]; readonly ngrams: NgramTable };
  /** The Urdu side of the pair model alone. Dividing by it turns a joint probability into a conditional one. */
  readonly urduLetters: LetterTable;
  /** Urdu words by symbol, after those of the boundary and of the unknown word. */
  readonly vocabulary: readonly string[];
  readonly wordNgrams: NgramTable;
  readonly listed: readonly ListedWord[];
  readonly weights: {
    /** How much of a known word's letter cost is taken back. */
    readonly letters: number;
    readonly context: number;
    readonly unknownCost: number;
  };
}

export const UNKNOWN_WORD = 1;
export const FIRST_WORD = 2;

const READINGS = 6;
const STANDARD_COST = 0;
const VARIANT_COST = 1;
/** A listed spelling is seldom any word but those that list it. */
const UNLISTED_COST = 2;

interface Reading {
  readonly word: string;
  readonly symbols: readonly number[];
  readonly cost: number;
}

interface Path {
  readonly word: string;
  readonly state: number;
  readonly cost: number;
  readonly before?: Path;
}

function createReader(model: TransliterationModel, pairs: NgramModel, words: NgramModel): (word: string) => Reading[] {
  const { weights } = model;
  const search = createPairSearch(pairs, model.pairs.roman, model.pairs.urdu, model.vocabulary);
  const letterCost = createLetterModel(model.urduLetters);
  const symbolOf = new Map(model.vocabulary.map((word, at) => [word, FIRST_WORD + at]));
  const reading = (word: string, cost: number): Reading => ({
    word,
    symbols: word.split(" ").map((part) => symbolOf.get(part) ?? UNKNOWN_WORD),
    cost,
  });
  const listed = new Map<string, Reading[]>();
  for (const [urdu, ...spellings] of model.listed) {
    spellings.forEach((roman, at) => {
      listed.set(roman, [...(listed.get(roman) ?? []), reading(urdu, at === 0 ? STANDARD_COST : VARIANT_COST)]);
    });
  }
  const alone = ({ symbols, cost }: Reading): number => cost + weights.context * words.step(NO_CONTEXT, symbols[0]);

  return remembering((given) => {
    const squeezed = squeezeRepeats(given);
    if (!isRomanWord(squeezed)) return [reading(given, 0)];
    const known = listed.get(squeezed) ?? [];
    const proposed = [...new Set([squeezed, shortenRuns(given, 2)])].flatMap(search).map(({ word, cost }) => {
      const channel = symbolOf.has(word) ? cost - weights.letters * letterCost(word) : cost + weights.unknownCost;
      return reading(word, known.length > 0 ? Math.max(channel, VARIANT_COST) + UNLISTED_COST : channel);
    });
    const readings = [...known, ...proposed.sort((a, b) => alone(a) - alone(b)).slice(0, READINGS)];
    return readings.length > 0 ? readings : [reading(given, 0)];
  });
}

/** Turns a run of words into Urdu, one answer a word. A word that is not lower-case Roman only serves as context. */
export function createUrduDecoder(
  model: TransliterationModel,
  pairs: NgramModel,
): (run: readonly string[]) => string[] {
  const words = new NgramModel(model.wordNgrams);
  const read = createReader(model, pairs, words);

  function bestPathTo({ word, symbols, cost: channel }: Reading, paths: readonly Path[]): Path {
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
    const isSentence = run.length > 1;
    let paths: Path[] = [{ word: "", state: isSentence ? words.start : NO_CONTEXT, cost: 0 }];
    for (const word of run) paths = read(word).map((reading) => bestPathTo(reading, paths));
    const end = bestPathTo({ word: "", symbols: isSentence ? [BOUNDARY] : [], cost: 0 }, paths);
    const chosen: string[] = [];
    for (let path = end.before; path?.before; path = path.before) chosen.push(path.word);
    return chosen.reverse();
  };
}

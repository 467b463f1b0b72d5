import { FIRST_WORD, type ListedWord, type TransliterationModel, UNKNOWN_WORD } from "../../src/roman/noisy-channel.js";
import { ANY_NUMBER } from "../../src/roman/runs.js";
import { align } from "./alignment.js";
import { trainLetters, trainNgrams } from "./kneser-ney.js";
import { type Attestation, type Run, tally } from "./sources.js";

/** A letter pair rarer than this comes from a slip or a translation, and its words are left out. */
const RAREST_PAIR = 8;
const LARGEST_VOCABULARY = 65_000;

function trainPairs(lexicon: readonly Attestation[]): Pick<TransliterationModel, "pairs" | "urduLetters"> {
  const aligned = align(lexicon);
  const names = [":", ...[...tally(aligned.flat())].filter(([, count]) => count >= RAREST_PAIR).map(([name]) => name)];
  const symbolOf = new Map(names.map((name, symbol) => [name, symbol]));
  const words = lexicon
    .map((word, at) => ({ ...word, symbols: aligned[at].map((pair) => symbolOf.get(pair) ?? -1) }))
    .filter(({ symbols }) => symbols.length > 0 && !symbols.includes(-1));
  const eachSpelling = words.map(({ symbols }) => symbols);
  const eachWriter = words.flatMap(({ symbols, count }) => new Array<number[]>(count).fill(symbols));
  const smoothing = { symbolCount: names.length, discount: 0.9, power: 0.6 };
  const urduSides = words.map(({ urdu }) => urdu);
  return {
    pairs: {
      urdu: names.map((name) => name.split(":")[0]),
      roman: names.map((name) => name.split(":")[1]),
      reading: trainNgrams(eachSpelling, { ...smoothing, minCounts: [1, 1, 1, 1, 2] }),
      writing: trainNgrams(eachWriter, { ...smoothing, minCounts: [1, 1, 2, 3, 5] }),
    },
    urduLetters: trainLetters(urduSides, [1, 1, 2, 6]),
  };
}

function trainContext(
  runs: readonly Run[],
  dictionary: readonly string[],
): Pick<TransliterationModel, "vocabulary" | "wordNgrams"> {
  const isUrdu = (word: string): boolean => word === ANY_NUMBER || /^\p{sc=Arabic}+$/u.test(word);
  // Among words seen once, the longer are mostly two words with no space between.
  const seen = [...tally(runs.flat())].sort((a, b) => b[1] - a[1] || a[0].length - b[0].length).map(([word]) => word);
  const vocabulary = [...new Set([...dictionary, ...seen.filter(isUrdu)])].slice(0, LARGEST_VOCABULARY).sort();
  const symbolOf = new Map(vocabulary.map((word, at) => [word, FIRST_WORD + at]));
  const sequences = runs.map((run) => run.map((word) => symbolOf.get(word) ?? UNKNOWN_WORD));
  const symbolCount = FIRST_WORD + vocabulary.length;
  return { vocabulary, wordNgrams: trainNgrams(sequences, { symbolCount, minCounts: [1, 2], power: 0.2 }) };
}

export function trainTransliteration(
  lexicon: readonly Attestation[],
  runs: readonly Run[],
  listed: readonly ListedWord[],
): TransliterationModel {
  const dictionary = [...lexicon.map(({ urdu }) => urdu), ...listed.flatMap(([urdu]) => urdu.split(" "))];
  const weights = { letters: 0.65, context: 0.8, lone: 0.55, unknownCost: 4, loneUnknownCost: -1 };
  return { ...trainPairs(lexicon), ...trainContext(runs, dictionary), listed, usualSpellings: [], weights };
}

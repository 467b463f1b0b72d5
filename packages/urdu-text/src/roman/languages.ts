// Word-level language identification with a hidden Markov model (King and Abney 2013), solved by forward-backward.
// An English word is either borrowed into an Urdu sentence or part of an English run: `to` is Urdu after the first.
import { checkWords } from "../argument.js";
import { memoize } from "../memo.js";
import { type RomanLexicon, createWordOdds } from "./lexicon.js";
import { isRomanWord, shortenRuns } from "./words.js";

/** The language of a word in Latin letters. */
export type WordLanguage = "urdu" | "english" | "other";

// The states are an Urdu word, a borrowed word and a word of an English run.
const FIRST = [0.6, 0.1, 0.3];
const NEXT = [
  [0.87, 0.13, 0],
  [0.68, 0.12, 0.2],
  [0.05, 0, 0.95],
];
const STATES = [0, 1, 2];

/** How much likelier a word is in English than in Urdu: as a borrowed word, and within an English run. */
export type Evidence = readonly [borrowed: number, inRun: number];

/** What both languages share is mostly English grammar (`the`, `is`, `or`), which Urdu sentences do not borrow. */
export const evidenceFor = (odds: number, isShared: boolean): Evidence => [isShared ? Math.min(odds, 1) : odds, odds];

function scaled(weights: number[]): number[] {
  const total = weights[0] + weights[1] + weights[2];
  return weights.map((weight) => weight / total);
}

/** The probability that each word is English, from the evidence for each on its own. */
export function englishShares(words: readonly Evidence[]): number[] {
  const seen = (weights: readonly number[], at: number): number[] =>
    scaled([weights[0], weights[1] * words[at][0], weights[2] * words[at][1]]);
  let ahead = FIRST;
  const forward = words.map((_, at) => {
    const now = seen(ahead, at);
    ahead = STATES.map((to) => now[0] * NEXT[0][to] + now[1] * NEXT[1][to] + now[2] * NEXT[2][to]);
    return now;
  });
  const shares = new Array<number>(words.length);
  let behind = [1, 1, 1];
  for (let at = words.length - 1; at >= 0; at--) {
    shares[at] = 1 - scaled(STATES.map((state) => forward[at][state] * behind[state]))[0];
    const now = seen(behind, at);
    behind = NEXT.map((row) => row[0] * now[0] + row[1] * now[1] + row[2] * now[2]);
  }
  return shares;
}

/** Tells Roman Urdu from English, word by word. Words in Urdu script are `urdu`; numbers and signs are `other`. */
export function createLanguageTagger(lexicon: RomanLexicon): (words: readonly string[]) => WordLanguage[] {
  const { count, englishOdds, isShared } = createWordOdds(lexicon);
  const evidenceOf = memoize((word): Evidence | null => {
    const plain = shortenRuns(word.toLowerCase().replace(/(?<=[a-z])['’](?=[a-z])/g, ""), 2);
    if (!isRomanWord(plain)) return null;
    const single = shortenRuns(word.toLowerCase(), 1);
    const form = count(single) > count(plain) ? single : plain;
    return evidenceFor(englishOdds(form), isShared(form));
  });
  return (words) => {
    checkWords("The language tagger", words);
    const evidence = words.map(evidenceOf);
    const shares = englishShares(evidence.filter((known) => known !== null));
    let next = 0;
    return words.map((word, at) => {
      if (evidence[at]) return shares[next++] > 0.5 ? "english" : "urdu";
      return /^(?=\p{L})\p{sc=Arabic}/u.test(word) ? "urdu" : "other";
    });
  };
}

// Word-level language identification with a hidden Markov model (King and Abney 2013), solved by forward-backward.
// An English word is either borrowed into an Urdu sentence or part of an English run: `to` is Urdu after the first.
import { type RomanLexicon, createWordOdds } from "./lexicon.js";
import { isRomanWord, remembering, shortenRuns } from "./words.js";

export type WordLanguage = "urdu" | "english" | "other";

// The states are an Urdu word, a borrowed word and a word of an English run.
const FIRST = [0.6, 0.1, 0.3];
const NEXT = [
  [0.87, 0.11, 0.02],
  [0.8, 0.15, 0.05],
  [0.05, 0.0, 0.95],
];
const STATES = [0, 1, 2];

function scaled(weights: number[]): number[] {
  const total = weights[0] + weights[1] + weights[2];
  return weights.map((weight) => weight / total);
}

/** The probability that each word is English, from the odds that each has on its own. */
export function englishShares(odds: readonly number[]): number[] {
  const seen = (weights: readonly number[], at: number): number[] =>
    scaled([weights[0], weights[1] * odds[at], weights[2] * odds[at]]);
  let ahead = FIRST;
  const forward = odds.map((_, at) => {
    const now = seen(ahead, at);
    ahead = STATES.map((to) => now[0] * NEXT[0][to] + now[1] * NEXT[1][to] + now[2] * NEXT[2][to]);
    return now;
  });
  const shares = new Array<number>(odds.length);
  let behind = [1, 1, 1];
  for (let at = odds.length - 1; at >= 0; at--) {
    shares[at] = 1 - scaled(STATES.map((state) => forward[at][state] * behind[state]))[0];
    const now = seen(behind, at);
    behind = NEXT.map((row) => row[0] * now[0] + row[1] * now[1] + row[2] * now[2]);
  }
  return shares;
}

/** Tells Roman Urdu from English, word by word. Words in Urdu script are `urdu`; numbers and signs are `other`. */
export function createLanguageTagger(lexicon: RomanLexicon): (words: readonly string[]) => WordLanguage[] {
  const { count, englishOdds } = createWordOdds(lexicon);
  const oddsOf = remembering((word) => {
    const plain = shortenRuns(word.toLowerCase().replace(/(?<=[a-z])['’](?=[a-z])/g, ""), 2);
    if (!isRomanWord(plain)) return 0;
    const single = shortenRuns(word.toLowerCase(), 1);
    return englishOdds(count(single) > count(plain) ? single : plain);
  });
  return (words) => {
    const odds = words.map(oddsOf);
    const shares = englishShares(odds.filter((value) => value > 0));
    let next = 0;
    return words.map((word, at) => {
      if (odds[at] > 0) return shares[next++] > 0.5 ? "english" : "urdu";
      return /^(?=\p{L})\p{sc=Arabic}/u.test(word) ? "urdu" : "other";
    });
  };
}

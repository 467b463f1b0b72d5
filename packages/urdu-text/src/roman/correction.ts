// Spelling correction by a noisy channel (Kernighan et al. 1990): an unknown word gives way to a known one that is one
// slip away, when that word and its slip are likelier than a new word with this spelling.
import { checkText } from "../argument.js";
import { memoize } from "../memo.js";
import { type RomanLexicon, createWordOdds } from "./lexicon.js";
import { isRomanWord, shortenRuns, squeezeRepeats } from "./words.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const KEYBOARD_ROWS = "qwertyuiop asdfghjkl zxcvbnm";
const SHORTEST_CORRECTED = 4;
const MOST_RUNS = 4;

// How likely a writer is to make one given slip in a word.
const DOUBLED = 3e-3;
const VOWEL = 1e-3;
const SWAPPED = 1e-3;
const DROPPED = 5e-4;
const NEXT_KEY = 3e-4;
const ANY = 1e-5;

const isVowel = (letter: string): boolean => "aeiouy".includes(letter);

function substitution(typed: string, meant: string): number {
  if (isVowel(typed) && isVowel(meant)) return VOWEL;
  return KEYBOARD_ROWS.includes(typed + meant) || KEYBOARD_ROWS.includes(meant + typed) ? NEXT_KEY : ANY;
}

function* slips(word: string): Generator<[meant: string, chance: number]> {
  for (let at = 0; at <= word.length; at++) {
    const [head, typed, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    // Another last vowel is another gender or number (achi, acha), and a first one may negate (asafal).
    const isEdge = at === 0 || tail === "";
    for (const letter of LETTERS) {
      yield [head + letter + typed + tail, at === 0 ? ANY : isVowel(letter) ? VOWEL : DROPPED];
      if (typed) yield [head + letter + tail, isEdge && isVowel(typed) ? ANY : substitution(typed, letter)];
    }
    if (typed) yield [head + tail, typed === tail[0] ? DOUBLED : isVowel(typed) && !isEdge ? VOWEL : ANY];
    if (tail) yield [head + tail[0] + typed + tail.slice(1), SWAPPED];
  }
}

/** The word with each stretched letter written once or twice. */
function unstretched(word: string): string[] {
  const pieces = word.match(/(.)\1*/g) ?? [];
  if (pieces.filter((piece) => piece.length > 2).length > MOST_RUNS) return [shortenRuns(word, 1)];
  return pieces.reduce(
    (heads, piece) =>
      heads.flatMap((head) => (piece.length > 2 ? [head + piece[0], head + piece.slice(0, 2)] : head + piece)),
    [""],
  );
}

/** Mends typing slips and stretching in lower-case Roman Urdu and English words. A known word is never changed. */
export function createSpellingCorrector(lexicon: RomanLexicon): (word: string) => string {
  const { count, probability, total } = createWordOdds(lexicon);
  const negators = new Set(lexicon.negators);
  const correct = memoize((given) => {
    const squeezed = squeezeRepeats(given);
    if (count(given) > 0 || !isRomanWord(squeezed)) return given;
    const word = unstretched(given).reduce((best, form) => (count(form) > count(best) ? form : best), squeezed);
    if (count(word) > 0 || word.length < SHORTEST_CORRECTED) return word;
    let best = word;
    let bestChance = probability(word);
    for (const [meant, slip] of slips(word)) {
      const chance = (slip * count(meant)) / total;
      if (chance > bestChance && (slip > NEXT_KEY || !negators.has(meant))) [best, bestChance] = [meant, chance];
    }
    return best;
  });
  return (word) => {
    checkText("The spelling corrector", word);
    return correct(word);
  };
}

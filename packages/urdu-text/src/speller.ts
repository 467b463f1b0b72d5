// The standard spelling of one Urdu word: the part of normalising that needs to know words.
import { once } from "@urdu-sa/core/internal";
import closedCompounds from "../data/urdu-closed-compounds.txt?raw";
import hehPatterns from "../data/urdu-heh.txt?raw";
import joinedAffixes from "../data/urdu-joined-affixes.txt?raw";
import { memoize } from "./memo.js";
import { KEYBOARD_PAIRS, MARK, classAt, compose, partnerIn } from "./scanner/characters.js";
import { wordsOf } from "./word-lists.js";

/** What `normalize` and `tokenize` know about words, as plain data that a model can save. */
export interface SpellingLists {
  /** Letters around a ہ or ھ, with `_` at a word's edge and the heh in question between brackets. */
  readonly heh: readonly string[];
  /** Words, `prefix-` and `-suffix` that stay in one piece across a non-joiner. */
  readonly joined: readonly string[];
}

export const spellingLists: () => SpellingLists = /* @__PURE__ */ once(() => ({
  heh: wordsOf(hehPatterns),
  joined: [...wordsOf(joinedAffixes), ...wordsOf(closedCompounds)],
}));

const NON_JOINER = "\u200c";
/** Letters that never join the next, so that a word may end after one with no space and look right. */
export const NON_JOINING = "اآأدڈذرڑزژوؤےۓںء";
/** The consonants that ھ usually follows. */
export const STOPS = "بپتٹجچدڈڑکگ";
/** With ھ these are rare, and never begin a word. */
export const SONORANTS = "رلمن";

/** How many letters before and after a heh a pattern may hold, from the least telling to the most. */
// prettier-ignore
export const HEH_WINDOWS: readonly (readonly [before: number, after: number])[] = [
  [1, 0], [1, 1], [2, 0], [2, 1], [1, 2], [3, 1], [2, 2], [4, 1], [3, 2], [2, 3], [4, 2], [3, 3], [2, 4], [2, 5],
];

/** The letters around position `at` of a word that has `_` at both ends, with every heh written alike. Empty if too few. */
export function hehContext(padded: string, at: number, [before, after]: readonly [number, number]): string {
  if (at < before || at + after >= padded.length) return "";
  const context = `${padded.slice(at - before, at)}[ہ]${padded.slice(at + 1, at + 1 + after)}`;
  return context.replace(/[هھ]/g, "ہ");
}

export interface Piece {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Urdu letters for those of other keyboards, two-part letters composed, and no marks. */
function bareLetters(word: string): string {
  const letters: string[] = [];
  for (let at = 0; at < word.length; at++) {
    if (classAt(word, at) !== MARK) letters.push(partnerIn(KEYBOARD_PAIRS, word[at]));
    else if (letters.length > 0) {
      const composed = compose(letters[letters.length - 1].charCodeAt(0), word.charCodeAt(at));
      if (composed) letters[letters.length - 1] = String.fromCharCode(composed);
    }
  }
  return letters.join("");
}

/** Spells a run of Urdu letters and marks. It comes back as several words where non-joiners stand between words. */
export function createSpeller(lists: SpellingLists): (run: string) => readonly Piece[] {
  const joined = once(() => new Set(lists.joined));
  const patterns = once(() => new Map(lists.heh.map((pattern) => [pattern.replaceAll("ھ", "ہ"), pattern])));

  function isAspirate(padded: string, at: number): boolean {
    const previous = padded[at - 1];
    if (!STOPS.includes(previous) && (!SONORANTS.includes(previous) || at === 2)) return false;
    if (padded[at] === "ھ") return true;
    const window = HEH_WINDOWS.findLast((size) => patterns().has(hehContext(padded, at, size)));
    return window !== undefined && (patterns().get(hehContext(padded, at, window)) as string).includes("[ھ]");
  }

  function spell(letters: string): string {
    // Alone, ھ marks a Hijri year.
    if (letters === "ھ") return letters;
    const padded = `_${letters}_`;
    return letters.replace(/[هھ]/g, (_, at: number) => (isAspirate(padded, at + 1) ? "ھ" : "ہ"));
  }

  function isOneWord(left: string, right: string): boolean {
    if (left === "و" || right === "و") return false;
    if ((left.length === 1 && left !== "آ") || right.length === 1 || /^[ںھئ]/.test(right)) return true;
    return [`${spell(left)}-`, `-${spell(right)}`, spell(left + right)].some((form) => joined().has(form));
  }

  return memoize((run) => {
    const words: { text: string; start: number; end: number }[] = [];
    let start = 0;
    let previous = "";
    for (const part of run.split(NON_JOINER)) {
      const text = bareLetters(part);
      const end = start + part.length;
      const last = words.at(-1);
      if (last && (text === "" || isOneWord(previous, text))) Object.assign(last, { text: last.text + text, end });
      else if (text !== "") words.push({ text, start, end });
      previous = text || previous;
      start = end + 1;
    }
    return words.map((word) => ({ ...word, text: spell(word.text) }));
  });
}

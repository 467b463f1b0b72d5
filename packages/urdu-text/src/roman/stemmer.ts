// A light stemmer (after Ramanathan and Rao 2003, for Hindi): it removes the longest inflectional ending that leaves
// a stem of three letters. It never touches a prefix, as those negate.
import negators from "../../data/roman-negators.txt?raw";
import suffixes from "../../data/roman-suffixes.txt?raw";
import unstemmed from "../../data/roman-unstemmed.txt?raw";
import { checkText } from "../argument.js";
import { wordsOf } from "../word-lists.js";
import { isRomanWord } from "./words.js";

/** The endings that the Roman stemmer removes, and the words that it leaves alone. */
export interface RomanStemRules {
  /** Each is `ending`, or `ending>replacement`. */
  readonly suffixes: readonly string[];
  /** Words that are never cut, and never made out of another word. */
  readonly kept: readonly string[];
}

const SHORTEST_STEM = 3;

/** The built-in rules, to extend and pass to `createRomanStemmer`. */
export function romanStemRules(): RomanStemRules {
  return { suffixes: wordsOf(suffixes), kept: [...wordsOf(negators), ...wordsOf(unstemmed)] };
}

/** Stems lower-case Roman words: `larkiyan`, `larkon` and `larka` all give `lark`. */
export function createRomanStemmer(rules: RomanStemRules = romanStemRules()): (word: string) => string {
  const kept = new Set(rules.kept);
  const replacements = new Map(rules.suffixes.map((rule) => [rule.split(">")[0], rule.split(">")[1] ?? ""]));
  return (word) => {
    checkText("The Roman stemmer", word);
    if (kept.has(word) || !isRomanWord(word)) return word;
    for (let cut = 1; cut < word.length; cut++) {
      const replacement = replacements.get(word.slice(cut));
      if (replacement === undefined || cut + replacement.length < SHORTEST_STEM) continue;
      const stem = word.slice(0, cut) + replacement;
      return kept.has(stem) ? word : stem;
    }
    return word;
  };
}

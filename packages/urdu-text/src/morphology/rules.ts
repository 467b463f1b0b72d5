// What the stemmer and the lemmatiser share: rules that propose base forms, and a lexicon that confirms them.
import { once } from "@urdu-sa/core/internal";
import { fusedVerbRoot } from "../fused-verbs.js";
import { type UrduLexicon, indexOf, loadUrduLexicon } from "../lexicon.js";
import { type SpellingLists, spellingLists } from "../speller.js";
import { type Sections, sectionsOf, wordsOf } from "../word-lists.js";
import names from "../../data/urdu-names.txt?raw";
import rules from "../../data/urdu-morphology.txt?raw";

export interface MorphologyModel {
  readonly spelling: SpellingLists;
  readonly lexicon: UrduLexicon;
  /** The sections of data/urdu-morphology.txt. */
  readonly rules: Sections;
  readonly names: readonly string[];
}

export const loadMorphologyModel: () => Promise<MorphologyModel> = /* @__PURE__ */ once(async () => ({
  spelling: spellingLists(),
  lexicon: await loadUrduLexicon(),
  rules: sectionsOf(rules),
  names: wordsOf(names),
}));

/** A base form may be this many times rarer than its inflected form, and still be believed. */
const RARER_BASE = 25;
const ENDS_IN_VOWEL = /[اآو]$/;

export interface Morphology {
  frequency(word: string): number;
  /** The first result of the rules whose base keeps `shortest` letters and is no more than `rarer` times as rare. */
  rewrite(word: string, rules: readonly (readonly string[])[], shortest: number, rarer: number): string | undefined;
  singular(word: string): string | undefined;
  singularInHeh(word: string): string | undefined;
  /** For an adjective such as اچھی or اچھے. */
  masculine(word: string): string | undefined;
  /** With how common the verb's other forms are. */
  verbRoot(word: string): { root: string; frequency: number } | undefined;
  /** Whether a word is a verb's bare root. */
  isRoot(word: string): boolean;
  irregular(word: string, tag: string): string | undefined;
  isWhole(word: string): boolean;
}

export function createMorphology({ lexicon, rules, names }: MorphologyModel): Morphology {
  const index = indexOf(lexicon);
  const frequency = (word: string): number => index.frequency(word);
  const whole = new Set([...rules["whole-words"].flat(), ...names]);
  const [afterConsonant, afterVowel] = rules["verb-endings"];
  const forms = new Map<string, [tag: string, lemma: string][]>();
  for (const [lemma, ...entries] of [...rules.irregular, ...rules.pronouns]) {
    for (const [form, tag = ""] of entries.map((entry) => entry.split(":")))
      forms.set(form, [...(forms.get(form) ?? []), [tag, lemma]]);
  }

  const rewrite: Morphology["rewrite"] = (word, list, shortest, rarer) => {
    for (const [ending, ...replacements] of list) {
      if (!word.endsWith(ending)) continue;
      const bases = replacements.map((letters) => word.slice(0, -ending.length) + letters.replace("-", ""));
      const [best] = bases.filter((base) => base.length >= shortest).sort((a, b) => frequency(b) - frequency(a));
      if (best && frequency(best) * rarer > frequency(word)) return best;
    }
    return undefined;
  };

  /** For a noun in ہ, which the commoner verb form in ا would otherwise hide: بچے is from بچہ, not بچا. */
  function singularInHeh(word: string): string | undefined {
    const trunk = /^(..+)(?:ے|وں)$/.exec(word)?.[1];
    if (!trunk || frequency(`${trunk}ہ`) * 8 < frequency(`${trunk}ے`) || frequency(`${trunk}ے`) * 2 <= frequency(word))
      return undefined;
    const rival = Math.max(frequency(`${trunk}ا`) / 3, frequency(trunk) / 4);
    return frequency(`${trunk}وں`) > 0 && frequency(`${trunk}ہ`) > rival ? `${trunk}ہ` : undefined;
  }

  function singular(word: string): string | undefined {
    // A noun in ا or ہ has an oblique in ے, which tells کمروں (rooms) from کمر (waist).
    const oblique = /[^یاو]وں$/.test(word) ? `${word.slice(0, -2)}ے` : "";
    const isMarked =
      frequency(oblique) > frequency(word) / 2 &&
      !verbRoot(oblique) &&
      frequency(oblique) * 4 > frequency(word.slice(0, -2));
    // ات and ز end many singular words too.
    const [shortest, rarer] = /(?:ات|ز)$/.test(word) ? [3, 4] : [2, RARER_BASE];
    const known =
      singularInHeh(word) ??
      ((isMarked && rewrite(oblique, rules.plurals, 3, rarer)) || rewrite(word, rules.plurals, shortest, rarer));
    if (known || word.length < 6) return known;
    const sure = rules.plurals.find(([ending]) => word.endsWith(ending) && rules["sure-plurals"][0].includes(ending));
    return sure && word.slice(0, -sure[0].length) + sure[1].replace("-", "");
  }

  function masculine(word: string): string | undefined {
    if (!/..[یے]$/.test(word)) return undefined;
    const seen = ["ا", "ی", "ے"].map((ending) => frequency(word.slice(0, -1) + ending));
    return Math.min(seen[0], seen[2]) * RARER_BASE > seen[1] && seen[0] > 0 ? `${word.slice(0, -1)}ا` : undefined;
  }

  /** Only a verb has both an infinitive and a habitual form. */
  function verbFrequency(root: string): number {
    const sum = (endings: string[]): number => endings.reduce((total, ending) => total + frequency(root + ending), 0);
    return 2 * Math.sqrt(sum(["نے", "نا"]) * sum(["تا", "تے", "تی"]));
  }

  function verbRoot(word: string): ReturnType<Morphology["verbRoot"]> {
    const fused = fusedVerbRoot(word)?.replace(/ے$/, "ی");
    if (fused) return { root: fused, frequency: 1 };
    let best = { root: word, frequency: verbFrequency(word) };
    for (let cut = Math.max(1, word.length - 5); cut < word.length; cut++) {
      const root = word.slice(0, cut);
      if (!(ENDS_IN_VOWEL.test(root) ? afterVowel : afterConsonant).includes(word.slice(cut))) continue;
      if (root.length < 2 && root !== "آ") continue;
      if (verbFrequency(root) > best.frequency) best = { root, frequency: verbFrequency(root) };
    }
    return best.frequency > 0 ? best : undefined;
  }

  return {
    frequency,
    rewrite,
    singular,
    singularInHeh,
    masculine,
    verbRoot,
    isRoot: (word) => verbFrequency(word) > 0,
    irregular: (word, tag) => forms.get(word)?.find(([needed]) => tag.startsWith(needed))?.[1],
    isWhole: (word) => whole.has(word),
  };
}

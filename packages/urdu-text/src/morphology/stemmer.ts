// A stemmer after Assas-band (Akram, Naseer and Hussain 2009): prefix and suffix rules, lists of exceptions, and a final
// letter restored where the stem needs one. Here a lexicon confirms each cut, which keeps the lists short.
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { checkText } from "../argument.js";
import { memoize } from "../memo.js";
import { createNormalizer } from "../normalize.js";
import { type RomanStemRules, createRomanStemmer, romanStemRules } from "../roman/index.js";
import { type MorphologyModel, createMorphology, loadMorphologyModel } from "./rules.js";

export interface StemmerModel {
  readonly urdu: MorphologyModel;
  readonly roman: RomanStemRules;
}

export async function loadStemmerModel(): Promise<StemmerModel> {
  return { urdu: await loadMorphologyModel(), roman: romanStemRules() };
}

/** The options of `loadStemmer`. */
export interface StemmerOptions {
  /** Leaves prefixes such as نا and بے on, so that ناپسند does not become پسند. */
  readonly keepNegation?: boolean;
}

/** The stem of a derived word must be this common, as a share of running text. */
const COMMON = 2e-6;

/** For normalised words in Urdu script. */
export function createUrduStemmer(model: MorphologyModel, keepNegation: boolean): (word: string) => string {
  const { frequency, rewrite, singular, singularInHeh, masculine, verbRoot, irregular, isWhole } =
    createMorphology(model);
  const prefixes = [...model.rules.prefixes, ...(keepNegation ? [] : model.rules["negating-prefixes"])].flat();
  const pronouns = new Set(model.rules.pronouns.flat());
  const bases = new Set(model.rules.irregular.map(([lemma]) => lemma));
  // A word in ی that has a plural is a noun in its own right.
  const hasPlural = (word: string): boolean => word.endsWith("ی") && frequency(`${word}اں`) * 50 > frequency(word);

  /** The base of a verb, an adjective or an irregular word, which has no further affix. */
  function closedBase(word: string): string | undefined {
    // With no tag to go by, کیا is a verb but کی is not.
    const listed = irregular(word, word.length > 2 ? "V" : "") ?? (bases.has(word) ? word : undefined);
    if (listed && !(listed.endsWith("نا") && verbRoot(listed))) return listed;
    const isNoun = singularInHeh(word) !== undefined || isWhole(singular(word) ?? "");
    const verb = isNoun && !listed ? undefined : verbRoot(listed ?? word);
    // A word far commoner than its supposed verb only looks like a form of it.
    if (verb && (listed || verb.frequency * 12 > frequency(word))) return verb.root.replace(/^([دل])ی$/, "$1ے");
    return word.endsWith("ی") && !hasPlural(word) ? masculine(word) : undefined;
  }

  function withoutSuffix(word: string): string {
    const stem =
      isWhole(word) || hasPlural(word)
        ? undefined
        : rewrite(word, model.rules.suffixes, 3, /[یہت]$/.test(word) ? 3 : 20);
    return stem && frequency(stem) > COMMON && !verbRoot(stem) ? stem : word;
  }

  function withoutPrefix(word: string): string {
    const rests = prefixes.filter((prefix) => word.startsWith(prefix)).map((prefix) => word.slice(prefix.length));
    const fits = (rest: string): boolean => rest.length >= 3 && frequency(rest) > Math.max(COMMON, frequency(word) / 3);
    return (!isWhole(word) && rests.find(fits)) || word;
  }

  return (word) => {
    if (word.length < 3 || isWhole(word) || pronouns.has(word)) return word;
    return closedBase(word) ?? withoutSuffix(withoutPrefix(withoutSuffix(singular(word) ?? word)));
  };
}

/** Stems a word of either script. Roman Urdu comes back in lower case, and any other token only normalised. */
export function createStemmer(model: StemmerModel, options?: StemmerOptions): (word: string) => string {
  const { keepNegation } = parseOptions(
    "stemmer",
    v.strictObject({ keepNegation: v.optional(v.boolean(), false) }),
    options,
  );
  const normalize = createNormalizer(model.urdu.spelling);
  const stemUrdu = createUrduStemmer(model.urdu, keepNegation);
  const stemRoman = createRomanStemmer(model.roman);
  const stem = memoize((typed) => {
    const word = normalize(typed);
    return /^[a-z]+$/i.test(word) ? stemRoman(word.toLowerCase()) : stemUrdu(word);
  });
  return (word) => {
    checkText("stem", word);
    return stem(word);
  };
}

/** Loads a function that stems a word of either script. */
export async function loadStemmer(options?: StemmerOptions): Promise<(word: string) => string> {
  return createStemmer(await loadStemmerModel(), options);
}

// The trained parts, which scripts/roman/build.ts writes as gzipped model files. Each loads once, when first asked for.
import { once } from "@urdu-sa/core/internal";
import { unpack } from "../trained-part.js";
import { createSpellingCorrector } from "./correction.js";
import { type WordLanguage, createLanguageTagger } from "./languages.js";
import type { RomanLexicon } from "./lexicon.js";
import type { TransliterationModel } from "./noisy-channel.js";
import { createSpaceRepairer } from "./spaces.js";
import { type SpellingTable, createSpellingStandardizer } from "./spelling.js";
import { type Transliterator, createTransliterator } from "./transliterator.js";

/** Tools for lower-case Roman Urdu words, from `loadRomanTools`. */
export interface RomanTools {
  /** The language of each word. */
  languages(words: readonly string[]): WordLanguage[];
  /** The standard spelling of a lower-case word. */
  standardize(word: string): string;
  /** A lower-case word with its typing slip mended. */
  correct(word: string): string;
  /** Lower-case words with lost spaces restored and stray ones removed. */
  repairSpaces(words: readonly string[]): string[];
}

export const loadTransliterationModel = /* @__PURE__ */ once(() =>
  unpack<TransliterationModel>(import("#assets/roman-transliteration")),
);

export const loadRomanLexicon = /* @__PURE__ */ once(() => unpack<RomanLexicon>(import("#assets/roman-lexicon")));

/** Loads the built-in spelling variants, to extend and pass to `createSpellingStandardizer`. */
export const loadSpellingTable = /* @__PURE__ */ once(() => unpack<SpellingTable>(import("#assets/roman-spellings")));

/** Loads `toUrdu` and `toRoman`. */
export const loadTransliterator = /* @__PURE__ */ once(async (): Promise<Transliterator> =>
  createTransliterator(await loadTransliterationModel()),
);

/** Loads the tools that tell Roman Urdu from English and mend its spelling and spaces. */
export const loadRomanTools = /* @__PURE__ */ once(async (): Promise<RomanTools> => {
  const [lexicon, spellings] = await Promise.all([loadRomanLexicon(), loadSpellingTable()]);
  return {
    languages: createLanguageTagger(lexicon),
    standardize: createSpellingStandardizer(spellings),
    correct: createSpellingCorrector(lexicon),
    repairSpaces: createSpaceRepairer(lexicon),
  };
});

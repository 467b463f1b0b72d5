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

export const loadSpellingTable = /* @__PURE__ */ once(() => unpack<SpellingTable>(import("#assets/roman-spellings")));

export const loadTransliterator = /* @__PURE__ */ once(async (): Promise<Transliterator> =>
  createTransliterator(await loadTransliterationModel()),
);

export const loadRomanTools = /* @__PURE__ */ once(async (): Promise<RomanTools> => {
  const [lexicon, spellings] = await Promise.all([loadRomanLexicon(), loadSpellingTable()]);
  return {
    languages: createLanguageTagger(lexicon),
    standardize: createSpellingStandardizer(spellings),
    correct: createSpellingCorrector(lexicon),
    repairSpaces: createSpaceRepairer(lexicon),
  };
});

// Spelling variants: Roman words that the transliterator reads, in their sentences, as one Urdu word, and that sound
// alike. The second test keeps apart what Urdu script itself does not (`is` and `us`), and catches misreadings.
import { type RomanLexicon, createWordOdds } from "../../src/roman/lexicon.js";
import { type TransliterationModel, createUrduDecoder } from "../../src/roman/noisy-channel.js";
import { NgramModel } from "../../src/roman/ngram-model.js";
import { createPairSearch } from "../../src/roman/pair-search.js";
import type { SpellingTable } from "../../src/roman/spelling.js";
import { shortenRuns } from "../../src/roman/words.js";
import { type Run, tally } from "./sources.js";

/** The share of a spelling's uses that must be Urdu, and then the share that must be one word. */
const CLEAR_SHARE = 0.8;
/** This many English uses keep a spelling as it is, however many Urdu uses it has. */
const OFTEN = 40;
const SHORTEST_VARIANT = 3;
const RAREST_STANDARD = 5;
/** In a word this long, a short vowel seldom makes another word. */
const LONG_WORD = 7;
/** A spelling that costs this many nats more than the likeliest belongs to some other word. */
const FAR = 5;

const SOUNDS: Record<string, string> = { ph: "f", ch: "C", sh: "S", q: "k", c: "k", v: "w" };

function consonants(word: string): string {
  const folded = word.replace(/ph|[cs]h|[qcv]/g, (letters) => SOUNDS[letters]);
  return folded.replace(/(?!^)[aeiouyhw]|^[aeiou]/g, "").replace(/(.)\1+/g, "$1");
}

/** The last vowel marks gender, number and person. */
function ending(word: string): string {
  const endings = [/i(ye|ay)$/, /(ay|ey|[^aeiou]y|[^e]e)$/, /(i|ee)$/, /ah?$/, /[ou]$/];
  return String(endings.findIndex((pattern) => pattern.test(word)));
}

const firstVowel = (word: string): string => /^[^aeiou]{0,2}(ee|oo|[aeiou])/.exec(word)?.[1] ?? "";

function soundAlike(a: string, b: string): boolean {
  const vowels = [a, b].map((word) => firstVowel(word).replace("ee", "i").replace("oo", "u"));
  const isLong = Math.min(a.length, b.length) >= LONG_WORD;
  const clash = !isLong && ["ai", "au", "iu", "io", "eu", "eo"].includes(vowels.sort().join(""));
  return consonants(a) === consonants(b) && ending(a) === ending(b) && !clash;
}

/** For each Urdu word, the Roman spellings that nearly always mean it, commonest first. */
export function spellingsByWord(
  allRuns: readonly Run[],
  model: TransliterationModel,
  lexicon: RomanLexicon,
): Map<string, string[]> {
  const runs = allRuns.map((run) => run.map((word) => shortenRuns(word, 2)));
  const known = new Set(lexicon.words);
  const wanted = new Set(runs.flat().filter((word) => known.has(word)));
  const decode = createUrduDecoder(model);
  const readings = new Map<string, string[]>(Array.from(wanted, (word) => [word, []]));
  for (const run of runs) {
    // Words that the lexicon lacks are passed as unknown context, which spares their search.
    const words = run.map((word) => (wanted.has(word) ? word : "?"));
    decode(words).forEach((urdu, at) => readings.get(run[at])?.push(urdu));
  }
  const vocabulary = new Set(model.vocabulary);
  const spellings = new Map<string, string[]>();
  for (const [roman, uses] of [...readings].sort((a, b) => b[1].length - a[1].length)) {
    const [urdu] = [...tally(uses)].find(([, count]) => count >= CLEAR_SHARE * uses.length) ?? [""];
    if (vocabulary.has(urdu)) spellings.set(urdu, [...(spellings.get(urdu) ?? []), roman]);
  }
  return spellings;
}

/** The commonest spelling of each word, where it is well attested and no misreading. */
export function usualSpellings(
  spellings: ReadonlyMap<string, string[]>,
  model: TransliterationModel,
  lexicon: RomanLexicon,
): string[] {
  const { count } = createWordOdds(lexicon);
  const search = createPairSearch(new NgramModel(model.pairs.reading), model.pairs.urdu, model.pairs.roman);
  return model.vocabulary.map((urdu) => {
    const attested = spellings.get(urdu)?.filter((roman) => count(roman) >= RAREST_STANDARD) ?? [];
    const possible = attested.length > 0 ? search(urdu) : [];
    return (
      attested.find((roman) => possible.some(({ word, cost }) => word === roman && cost < possible[0].cost + FAR)) ?? ""
    );
  });
}

export function trainSpellingTable(
  byWord: ReadonlyMap<string, string[]>,
  model: TransliterationModel,
  lexicon: RomanLexicon,
): SpellingTable {
  const { count } = createWordOdds(lexicon);
  const isOftenEnglish = (word: string, at: number): boolean =>
    lexicon.urduCounts[at] < CLEAR_SHARE * count(word) || (word.length > 1 && lexicon.englishCounts[at] >= OFTEN);
  const oftenEnglish = new Set(lexicon.words.filter(isOftenEnglish));
  const standardOf = new Map(model.listed.map(([, standard]) => [standard, standard]));
  for (const [, standard, ...variants] of model.listed) {
    const isLoan = oftenEnglish.has(standard) && standard.length > 4;
    for (const variant of variants) {
      if (!standardOf.has(variant)) standardOf.set(variant, isLoan || !oftenEnglish.has(variant) ? standard : variant);
    }
  }

  const negators = new Set(lexicon.negators);
  for (const all of byWord.values()) {
    const spellings = all.filter((word) => !oftenEnglish.has(word));
    for (const variant of spellings) {
      if (standardOf.has(variant) || variant.length < SHORTEST_VARIANT) continue;
      const like = spellings.find((other) => standardOf.has(other) && soundAlike(variant, other)) ?? variant;
      const standard = standardOf.get(like) ?? variant;
      // Short words differ by little, so only a doubled letter makes a variant of one.
      const isNear = standard.length > SHORTEST_VARIANT || variant.replace(/(.)\1/g, "$1") === standard;
      const fits = isNear && soundAlike(variant, standard) && negators.has(standard) === negators.has(variant);
      if (standard !== variant && fits) standardOf.set(variant, standard);
      else if (count(variant) >= RAREST_STANDARD) standardOf.set(variant, variant);
    }
  }

  const entries = new Map<string, string>();
  for (const [variant, standard] of standardOf) {
    if (variant !== standard) entries.set(standard, `${entries.get(standard) ?? standard} ${variant}`);
  }
  return [...entries.values()].sort();
}

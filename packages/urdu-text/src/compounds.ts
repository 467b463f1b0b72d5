// Compound words from tags and morphological rules (Khushhal et al. 2025). The rules run from the tightest bond to the
// loosest, each joining whole neighbouring units, so one compound may extend another but never cuts it in two.
import { once } from "@urdu-sa/core/internal";
import compoundParts from "../data/urdu-compound-parts.txt?raw";
import universalTags from "../data/urdu-universal-tags.txt?raw";
import { checkWords } from "./argument.js";
import { memoize } from "./memo.js";
import { createNormalizer } from "./normalize.js";
import { type SpellingLists, spellingLists } from "./speller.js";
import { type TaggerModel, createTagger, loadTaggerModel } from "./tagger.js";
import { createTokenizer } from "./tokenize.js";
import { sectionsOf, wordsOf } from "./word-lists.js";

/** The pattern by which a compound was found. */
export type CompoundRule =
  | "conjunctive"
  | "reduplication"
  | "echo"
  | "prefix"
  | "suffix"
  | "izafat"
  | "noun-noun"
  | "adjective-noun"
  | "genitive";

/** A compound, with its place among the text's tokens. */
export interface Compound {
  /** Normalised, with a space between its words. */
  readonly text: string;
  readonly rule: CompoundRule;
  /** Indices of tokens; `end` is one past the last. */
  readonly start: number;
  readonly end: number;
}

export interface CompoundModel {
  readonly spelling: SpellingLists;
  readonly tagger: TaggerModel;
  /** The sections of data/urdu-compound-parts.txt. */
  readonly parts: Readonly<Record<string, readonly string[]>>;
}

export const loadCompoundModel: () => Promise<CompoundModel> = /* @__PURE__ */ once(async () => {
  const parts = Object.fromEntries(
    Object.entries(sectionsOf(compoundParts)).map(([name, rows]) => [name, rows.flat()]),
  );
  const falseNouns = wordsOf(universalTags).filter((key) => key.startsWith("NN:"));
  parts.outsiders.push(...falseNouns.map((key) => key.slice(3)));
  return { spelling: spellingLists(), tagger: await loadTaggerModel(), parts };
});

/** Not counting the linking و. */
const MOST_WORDS = 4;
const URDU_WORD = /^[ء-ۓ]+$/;
/** A zer, or a hamza on the last letter. */
const IZAFAT_MARK = /(?:\u0650|[ۂۀ]|[ہهی]\u0654)$/;

/** A word, or a compound that stands as one. */
interface Unit {
  readonly text: string;
  readonly tag: string;
  readonly start: number;
  readonly end: number;
  readonly words: number;
  readonly izafat: boolean;
}

interface Rule {
  readonly name: CompoundRule;
  readonly span: 2 | 3;
  /** The tag of the compound that the first `span` units make, if they make one. */
  readonly join: (first: Unit, second: Unit, third: Unit) => string | false;
}

const NOTHING: Unit = { text: "", tag: "", start: 0, end: 0, words: 0, izafat: false };
const isNoun = (unit: Unit): boolean => unit.tag === "NN" || unit.tag === "NNP";
const isNominal = (unit: Unit): boolean => isNoun(unit) || unit.tag === "JJ";
const isUrdu = (unit: Unit): boolean => unit.tag !== "" && unit.words > 0;

function createRules(parts: CompoundModel["parts"]): Rule[] {
  const [prefixes, adjectival, nominal, izafats, links, echoes] = [
    "prefixes",
    "adjective-suffixes",
    "noun-suffixes",
    "izafats",
    "repeat-links",
    "echoes",
  ].map((name) => new Set(parts[name]));
  // Doubled letter names (بی بی سی) and grammar words are no compounds.
  const repeats = (a: Unit, b: Unit): boolean =>
    isUrdu(a) && a.text === b.text && !/^.[یے]$/.test(a.text) && !/^(?:PSP|CC|SC|AUXT)/.test(a.tag);
  // چائے وائے, and آلو والو where the word begins with a vowel.
  const echoesOf = ({ text }: Unit): string[] =>
    text.length < 3
      ? []
      : [..."وش"].map((letter) => letter + text.replace(/^(?:آ|.ھ?)/, (onset) => (onset === "آ" ? "ا" : "")));
  const isEcho = (a: Unit, b: Unit): boolean =>
    echoes.has(`${a.text}:${b.text}`) ||
    (isUrdu(a) && isNominal(b) && /^[وش]/.test(b.text) && echoesOf(a).includes(b.text));
  const isIzafat = (a: Unit, b: Unit): boolean =>
    izafats.has(`${a.text}:${b.text}`) ||
    (isNominal(b) && (izafats.has(`${a.text}:*`) || a.izafat || (isNoun(a) && /^\S{2,}[او]ئے$/.test(a.text))));
  // In لوگ کام کرتے ہیں the second noun belongs to the verb.
  const isFree = (next: Unit): boolean => !next.tag.startsWith("VB") || /^(?:ہے|ہیں|تھ[ایے]ں?)$/.test(next.text);
  const isModifier = (a: Unit, b: Unit): boolean =>
    isNoun(a) && a.words + b.words === 2 && !/(?:[وی]ں|یاں|[^و]ے)$/.test(a.text);

  return [
    {
      name: "conjunctive",
      span: 3,
      join: (a, b, c) => b.text === "و" && isUrdu(a) && isUrdu(c) && (a.tag === "JJ" && c.tag === "JJ" ? "JJ" : "NN"),
    },
    { name: "reduplication", span: 3, join: (a, b, c) => links.has(b.text) && repeats(a, c) && "RB" },
    { name: "reduplication", span: 2, join: (a, b) => repeats(a, b) && a.tag },
    { name: "echo", span: 2, join: (a, b) => isEcho(a, b) && a.tag },
    {
      name: "suffix",
      span: 2,
      join: (a, b) => isNominal(a) && (adjectival.has(b.text) ? "JJ" : nominal.has(b.text) && "NN"),
    },
    { name: "izafat", span: 2, join: (a, b) => isUrdu(a) && isIzafat(a, b) && (a.tag === "JJ" ? "JJ" : "NN") },
    {
      name: "prefix",
      span: 2,
      join: (a, b) => prefixes.has(a.text) && isNominal(b) && (b.tag !== "JJ" && b.text.endsWith("ی") ? "NN" : "JJ"),
    },
    { name: "noun-noun", span: 2, join: (a, b) => a.tag === "NNP" && b.tag === "NNP" && "NNP" },
    { name: "noun-noun", span: 2, join: (a, b, c) => isModifier(a, b) && b.tag === "NN" && isFree(c) && "NN" },
    { name: "adjective-noun", span: 2, join: (a, b) => a.tag === "JJ" && isNoun(b) && b.tag },
    {
      name: "genitive",
      span: 3,
      join: (a, b, c) => b.tag === "PSP" && /^ک[ایے]$/.test(b.text) && isNoun(a) && isNoun(c) && "NN",
    },
  ];
}

/** Joins from left to right. A new unit may go on to join the next, as in a name of three words. */
function applyRule({ name, span, join }: Rule, units: readonly Unit[], found: Compound[]): Unit[] {
  const joined: Unit[] = [];
  let first = units[0];
  for (let at = 1; first;) {
    const second = units[at] ?? NOTHING;
    const third = units[at + 1] ?? NOTHING;
    const last = span === 2 ? second : third;
    const words = first.words + last.words + (span === 3 ? second.words : 0);
    const tag = last !== NOTHING && words <= MOST_WORDS && join(first, second, third);
    if (!tag) {
      joined.push(first);
      first = units[at++];
      continue;
    }
    const text = `${first.text} ${second.text}${span === 3 ? ` ${third.text}` : ""}`;
    first = { text, tag, start: first.start, end: last.end, words, izafat: last.izafat };
    found.push({ text, rule: name, start: first.start, end: first.end });
    at += span - 1;
  }
  return joined;
}

/** Takes a text, or all of its tokens with the punctuation. Results come by start, then length. */
export function createCompoundFinder(model: CompoundModel): (text: string | readonly string[]) => Compound[] {
  const tokenize = createTokenizer(model.spelling);
  const normalize = memoize(createNormalizer(model.spelling));
  const tag = createTagger(model.tagger);
  const rules = createRules(model.parts);
  const outsiders = new Set(model.parts.outsiders);

  return (given) => {
    // Tokens as typed still have the zer of an izafat.
    const typed =
      typeof given === "string"
        ? tokenize(given).map(({ text, end }) => (given[end - 1] === "\u0650" ? `${text}\u0650` : text))
        : given;
    checkWords("findCompounds", typed);
    const words = typed.map(normalize);
    let units = tag(words).map((tag, at): Unit => {
      const text = words[at];
      const role = !URDU_WORD.test(text) ? "" : outsiders.has(text) ? "RB" : tag;
      return {
        text,
        tag: role,
        start: at,
        end: at + 1,
        words: +(text !== "و"),
        izafat: /^(?:NN|JJ)/.test(tag) && IZAFAT_MARK.test(typed[at]),
      };
    });
    const found: Compound[] = [];
    for (const rule of rules) units = applyRule(rule, units, found);
    return found.sort((a, b) => a.start - b.start || a.end - b.end);
  };
}

/** Loads a function that finds the compounds in a text, or in its tokens. */
export async function loadCompoundFinder(): Promise<(text: string | readonly string[]) => Compound[]> {
  return createCompoundFinder(await loadCompoundModel());
}

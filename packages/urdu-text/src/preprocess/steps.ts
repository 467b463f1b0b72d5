// The preprocessing steps. Each loads plain data, which the model saves, and works from that data alone.
import emojiWords from "../../data/emoji-words.txt?raw";
import { createCompoundFinder, loadCompoundModel } from "../compounds.js";
import { createLemmatizer, loadLemmatizerModel } from "../morphology/lemmatizer.js";
import { createStemmer, loadStemmerModel } from "../morphology/stemmer.js";
import { toAsciiDigits } from "../normalize.js";
import * as roman from "../roman/index.js";
import { Scanner } from "../scanner/scanner.js";
import { createRespacer, loadSegmenterModel } from "../segmenter/segmenter.js";
import { urduStopWords } from "../stop-words.js";
import { type Token, type TokenKind, isWord } from "../tokenize.js";
import { rowsOf } from "../word-lists.js";

export type Word = Pick<Token, "text" | "kind">;
export type Change = (words: readonly Word[]) => readonly Word[];

export interface Step {
  load(): unknown;
  create(data: unknown): Change;
  /** Runs on the raw text, wherever the step stands in the list. */
  readonly before?: (text: string) => string;
}

const step = <Data>(load: () => Data | Promise<Data>, create: (data: Data) => Change): Step => ({ load, create });
const plain = (change: Change): Step => ({ load: () => null, create: () => change });
const textsOf = (words: readonly Word[]): string[] => words.map((word) => word.text);
const keeping =
  (keep: (word: Word) => boolean): Change =>
  (words) =>
    words.filter(keep);
const dropping = (...kinds: TokenKind[]): Step => plain(keeping((word) => !kinds.includes(word.kind)));
const rewriting =
  (kinds: readonly TokenKind[], rewrite: (text: string) => string): Change =>
  (words) =>
    words.map((word) => (kinds.includes(word.kind) ? { kind: word.kind, text: rewrite(word.text) } : word));
const rewritingRoman = (rewrite: (text: string) => string): Change =>
  rewriting(["latin"], (text) => rewrite(text.toLowerCase()));

/** Gives `rewrite` each stretch of neighbouring words of one kind. */
function rewritingRuns(kind: TokenKind, rewrite: (texts: string[]) => string[], becomes = kind): Change {
  return (words) => {
    const result: Word[] = [];
    for (let start = 0, end = 0; start < words.length; start = end) {
      while (words[end]?.kind === kind) end++;
      if (end === start) result.push(words[end++]);
      else for (const text of rewrite(textsOf(words.slice(start, end)))) result.push({ text, kind: becomes });
    }
    return result;
  };
}

function transliterating(from: TokenKind, to: TokenKind, direction: keyof roman.Transliterator): Step {
  return step(roman.loadTransliterationModel, (model) => {
    const transliterator = roman.createTransliterator(model);
    return rewritingRuns(from, (texts) => transliterator[direction](texts.join(" ")).split(" "), to);
  });
}

// Scripts and styles keep their tags, by which the scanner skips their content too.
const ANY_TAG = /<\/?(?!(?:script|style)\b)[a-z][\w:-]*(?:\s[^<>]*|\/)?>/gi;

/** A multilingual encoder reads Urdu script and English far better than Roman Urdu, or English in Urdu script. */
function transliteratingAroundEnglish(): Step {
  const all = transliterating("latin", "urdu", "toUrdu");
  return step(
    async () => ({ model: await all.load(), lexicon: await roman.loadRomanLexicon() }),
    ({ model, lexicon }) => {
      const [toUrdu, languagesOf] = [all.create(model), roman.createLanguageTagger(lexicon)];
      return (words) => {
        const english = languagesOf(textsOf(words)).flatMap((language, at) => (language === "english" ? [at] : []));
        return [...english, words.length].flatMap((end, run) => [
          ...toUrdu(words.slice((english[run - 1] ?? -1) + 1, end)),
          ...words.slice(end, end + 1),
        ]);
      };
    },
  );
}

const MASKED: readonly TokenKind[] = ["url", "mention", "email", "phone", "amount", "number"];

function emojiToWords(rows: readonly (readonly string[])[]): Change {
  const scanner = new Scanner();
  // The matching form has no skin tone, and :))) counts as :).
  const keyOf = (emoji: string): string => {
    const size = scanner.scan(emoji) && scanner.codeOffsets[1];
    return scanner.codes
      .subarray(0, size)
      .filter((code, at, codes) => code !== codes[at - 1])
      .join();
  };
  const names = new Map(rows.flatMap(([name, ...emoji]) => emoji.map((sign) => [keyOf(sign), name])));
  return (words) =>
    words.map((word) => {
      const text = word.kind === "emoji" || word.kind === "emoticon" ? names.get(keyOf(word.text)) : undefined;
      return text ? { text, kind: "latin" } : word;
    });
}

function stopWordRemover(list: readonly string[]): Change {
  const stopWords = new Set(list);
  return keeping((word) => !stopWords.has(word.text.toLowerCase()));
}

// A function, so that importing the package builds nothing and bundlers can leave the steps out.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export const steps = () => ({
  "lower-case": plain(rewriting(["latin", "other"], (text) => text.toLowerCase())),
  "ascii-digits": plain(rewriting(["number", "amount", "phone"], toAsciiDigits)),
  mask: plain((words) =>
    words.map((word) => (MASKED.includes(word.kind) ? { ...word, text: `xx${word.kind}` } : word)),
  ),
  "emoji-words": step(() => rowsOf(emojiWords), emojiToWords),
  "drop-markup": { ...plain((words) => words), before: (text: string) => text.replace(ANY_TAG, " ") },
  "drop-addresses": dropping("url", "mention", "email", "phone"),
  "drop-numbers": dropping("number", "amount", "phone"),
  "drop-punctuation": dropping("punctuation"),
  "drop-emoji": dropping("emoji", "emoticon"),
  // نہ has two letters, but Roman Urdu's n is a negator too.
  "drop-short": plain(keeping((word) => !isWord(word) || word.text.length > 1 || /^n$/i.test(word.text))),
  "urdu-only": plain(keeping((word) => word.kind === "urdu")),
  "stop-words": step(() => [...urduStopWords(), ...roman.romanStopWords()], stopWordRemover),
  segment: step(loadSegmenterModel, (model) => rewritingRuns("urdu", createRespacer(model))),
  stem: step(loadStemmerModel, (model) => rewriting(["urdu", "latin"], createStemmer(model, { keepNegation: true }))),
  lemmatize: step(loadLemmatizerModel, (model): Change => {
    const lemmatize = createLemmatizer(model);
    return (words) => lemmatize(textsOf(words)).map((text, at) => ({ text, kind: words[at].kind }));
  }),
  compounds: step(loadCompoundModel, (model): Change => {
    const find = createCompoundFinder(model);
    return (words) => {
      const ending: Word[][] = words.map((word) => [word]);
      for (const { text, end } of find(textsOf(words)))
        ending[end - 1].push({ text: text.replaceAll(" ", ""), kind: "urdu" });
      return ending.flat();
    };
  }),
  "squeeze-repeats": plain(rewriting(["urdu", "latin"], roman.squeezeRepeats)),
  "correct-spelling": step(roman.loadRomanLexicon, (lexicon) => rewritingRoman(roman.createSpellingCorrector(lexicon))),
  "standardize-spelling": step(roman.loadSpellingTable, (table) =>
    rewritingRoman(roman.createSpellingStandardizer(table)),
  ),
  "repair-spaces": step(roman.loadRomanLexicon, (lexicon) => {
    const repair = roman.createSpaceRepairer(lexicon);
    return rewritingRuns("latin", (texts) => repair(texts.map((text) => text.toLowerCase())));
  }),
  "to-urdu": transliterating("latin", "urdu", "toUrdu"),
  "to-urdu-keep-english": transliteratingAroundEnglish(),
  "to-roman": transliterating("urdu", "latin", "toRoman"),
});

/** A step of `preprocess`. */
export type StepName = keyof ReturnType<typeof steps>;

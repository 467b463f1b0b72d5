// `npm run bench -- text [segments|tags|lemmas|speed|bundle]`: the Urdu tools, on data that they never saw.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as urdu from "@urdu-sa/urdu-text";
import { build } from "esbuild";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { corpusPath, readCorpus } from "../corpora.js";
import { readTagged } from "../tagged.js";
import { mean, median, percent, printTable, times } from "../table.js";

const AFTER_NON_JOINER = /(?<=[اآدڈذرڑزژوؤےں]) (?=[ء-ۓ])/g;

const read = (...path: string[]): string => readFileSync(corpusPath(...path), "utf8");
const share = (hits: readonly boolean[]): string => percent(mean(hits.map(Number)));

/** How many characters come before each word but the first. */
function breaksOf(words: readonly string[]): number[] {
  let length = 0;
  return words.slice(0, -1).map((word) => (length += word.length));
}

/** The corpus marks the parts of a compound with non-joiners. Writers space those both ways. */
function boundaryF1(
  lines: readonly string[],
  split: (line: string) => string[],
  parts: "unscored" | "one word",
): number {
  let [right, all] = [0, 0];
  for (const line of lines) {
    const words = urdu.tokenTexts(line.replaceAll("\u200c", ""));
    const optional = new Set(parts === "unscored" ? breaksOf(urdu.tokenTexts(line.replaceAll("\u200c", " "))) : []);
    const actual = new Set(breaksOf(words));
    const found = breaksOf(split(words.join(" "))).filter((at) => actual.has(at) || !optional.has(at));
    right += found.filter((at) => actual.has(at)).length;
    all += found.length + actual.size;
  }
  return (2 * right) / all;
}

function harmedWords(line: string, segment: (line: string) => string[]): boolean[] {
  const spans = (words: string[]): string[] => [0, ...breaksOf(words)].map((start, at) => `${start} ${words[at]}`);
  const words = urdu.tokenTexts(line);
  const kept = new Set(spans(segment(line)));
  return words.length > 0 ? spans(words).map((span) => !kept.has(span)) : [];
}

async function segments(): Promise<void> {
  const segment = await urdu.loadSegmenter();
  const lines = read("segmentation", "data_diacritized.txt").trim().split("\n");
  const faults = {
    "Spaces after non-joining letters removed": (line: string) => line.replace(AFTER_NON_JOINER, ""),
    "All spaces removed": (line: string) => line.replace(/(?<=[ء-ۓ]) (?=[ء-ۓ])/g, ""),
  };
  printTable(
    "Word boundaries (F1)",
    Object.entries(faults).map(([text, fault]) => ({
      text,
      "doing nothing": boundaryF1(lines, (line) => urdu.tokenTexts(fault(line)), "unscored"),
      "gaps inside compounds unscored": boundaryF1(lines, (line) => segment(fault(line)), "unscored"),
      "compounds must stay whole": boundaryF1(lines, (line) => segment(fault(line)), "one word"),
    })),
  );
  const harmed = lines.flatMap((line) => harmedWords(line, segment));
  printTable("Correct text", [{ words: harmed.length, "changed (%)": (100 * mean(harmed.map(Number))).toFixed(2) }]);
}

/** The treebank writes some words in parts, with _ between them. */
function treebank(): { word: string; lemma: string; tag: string }[][] {
  const plain = (word: string): string => urdu.normalize(word.replace(/(?<=.)_(?=.)/g, ""));
  return read("treebank", "ur_udtb-ud-dev.conllu")
    .trim()
    .split("\n\n")
    .map((sentence) => sentence.split("\n").filter((line) => /^\d+\t/.test(line)))
    .map((lines) => lines.map((line) => line.split("\t")))
    .map((rows) => rows.map(([, word, lemma, tag]) => ({ word: plain(word), lemma: plain(lemma), tag })));
}

async function tags(): Promise<void> {
  const tag = await urdu.loadTagger();
  const own = readTagged("Validation-data.txt").flatMap(({ words, tags }) =>
    tag(words).map((found, at) => found === tags[at]),
  );
  const universal = treebank().flatMap((tokens) =>
    tag(tokens.map(({ word }) => word)).map(
      (found, at) => urdu.universalTag(found, tokens[at].word) === tokens[at].tag,
    ),
  );
  printTable("Tags (%)", [
    {
      data: "The tagged corpus's validation part",
      tokens: own.length,
      right: (100 * mean(own.map(Number))).toFixed(2),
    },
    { data: "The treebank, universal tags", tokens: universal.length, right: share(universal) },
  ]);
}

async function lemmas(): Promise<void> {
  const lemmatize = await urdu.loadLemmatizer();
  const tokens = treebank().flat();
  const found = treebank().flatMap((sentence) => lemmatize(sentence.map(({ word }) => word)));
  // The treebank's lemmas of دینا and لینا are دےنا and لےنا, which nobody writes.
  const mended = (lemma: string): string => lemma.replace(/ے(?=.)/g, "ی");
  const score = (lemmas: readonly string[]): Record<string, string> => ({
    exact: share(tokens.map(({ lemma }, at) => lemma === lemmas[at])),
    "an inner ے read as ی": share(tokens.map(({ lemma }, at) => mended(lemma) === mended(lemmas[at]))),
  });
  printTable("Lemmas on the treebank (%)", [
    { system: "Lemmatiser", ...score(found) },
    { system: "Doing nothing", ...score(tokens.map(({ word }) => word)) },
  ]);
}

function secondsFor<T>(inputs: readonly T[], work: (input: T) => unknown): number {
  const start = performance.now();
  for (const input of inputs) work(input);
  return (performance.now() - start) / 1000;
}

/** Each part is timed once, so no text is seen twice. The first is the warm-up. */
function rate<T>(inputs: readonly T[], size: (input: T) => number, work: (input: T) => unknown): number {
  const parts = [0, 1, 2, 3, 4, 5].map((part) => inputs.filter((_, at) => at % 6 === part));
  return median(
    parts.map((part) => part.reduce((sum, input) => sum + size(input), 0) / secondsFor(part, work)).slice(1),
  );
}

async function speed(): Promise<void> {
  const textsOf = (...names: string[]): string[] =>
    names.flatMap((name) => readCorpus(name, "train").map((row) => row.text));
  const corpora = {
    Roman: textsOf("uci-roman", "rusad", "multisenti"),
    Urdu: textsOf("sau18", "urdu-products", "urdu-tweets", "urdu-emotions"),
  };
  const wink = winkNLP(model, []);
  const length = (text: string | string[]): number => text.length;
  printTable(
    "Normalising and tokenising (characters a second)",
    Object.entries(corpora).map(([text, texts]) => {
      const theirs = rate(texts, length, (line) => wink.readDoc(line).tokens().out());
      const ours = rate(texts, length, urdu.tokenize);
      const twice = rate(texts, length, (line) => urdu.tokenize(urdu.normalize(line)));
      return {
        text,
        "wink-nlp": theirs,
        tokenize: ours,
        ratio: times(ours / theirs),
        "with a separate normalize": times(twice / theirs),
      };
    }),
  );

  const [segment, tag] = await Promise.all([urdu.loadSegmenter(), urdu.loadTagger()]);
  printTable("Tokens a second", [
    { tool: "Segmenter", rate: rate(corpora.Urdu, (text) => urdu.tokenize(text).length, segment) },
    { tool: "Tagger", rate: rate(corpora.Urdu.map(urdu.tokenTexts), length, tag) },
  ]);

  const letters = corpora.Urdu.join("").replace(/[^ء-غف-ۓ]/g, "");
  printTable(
    "One line with no spaces (seconds)",
    [1, 10].map((megabytes) => {
      const line = letters.repeat(10).slice(0, megabytes * 500_000);
      let words: string[] = [];
      return {
        megabytes,
        segmenting: secondsFor([line], (text) => (words = segment(text))),
        tagging: secondsFor([words], tag),
      };
    }),
  );
}

async function bundle(): Promise<void> {
  const contents = 'export { normalize, tokenize } from "@urdu-sa/urdu-text";';
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
  printTable("An app that imports normalize and tokenize", [
    { "kB gzipped": gzipSync(outputFiles[0].contents).length / 1000 },
  ]);
}

export async function run(args: string[]): Promise<void> {
  const parts = { segments, tags, lemmas, speed, bundle };
  const unknown = args.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(", ")}.`);
  for (const [name, part] of Object.entries(parts)) if (args.length === 0 || args.includes(name)) await part();
}

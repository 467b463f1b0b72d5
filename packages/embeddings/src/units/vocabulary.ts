import { createPacer, range } from "@urdu-sa/core";
import { mix32 } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { Corpus } from "./corpus.js";
import { PhraseTree } from "./phrase-tree.js";
import { PHRASE_JOINER } from "./words.js";

const UNITS = ["words", "bigrams", "trigrams", "compounds"] as const;

/** What stands beside single words: nothing, every pair, every triple, or the compounds that the toolkit finds. */
export type Units = (typeof UNITS)[number];

export const unitsOption = (): v.GenericSchema<Units> => v.picklist(UNITS);

export interface Vocabulary {
  /** Most frequent first. */
  readonly words: string[];
  readonly counts: number[];
  /** The id here of each of the corpus's words, or `LEFT_OUT`. */
  readonly idOfWord: Int32Array;
}

export const LEFT_OUT = -2;

interface Limits {
  readonly units: Units;
  readonly minCount: number;
  readonly size?: number;
}

type Entry = [unit: string, count: number];

async function eachBlock(corpus: Corpus, visit: (ids: Int32Array) => void, signal?: AbortSignal): Promise<void> {
  const pace = createPacer(signal);
  for (let block = 0; block < corpus.blocks.length; block++) {
    visit(corpus.blocks.at(block));
    await pace();
  }
}

/** Counts a length at a time, extending only what is frequent, so that most rare sequences are never stored. */
async function frequentNgrams(
  corpus: Corpus,
  length: number,
  minCount: number,
  signal?: AbortSignal,
): Promise<Entry[]> {
  const tree = new PhraseTree(corpus.words.length);
  // Punctuation and emoji part phrases.
  const counts = corpus.counts.map((count, word) => (/^[\p{L}\p{N}]/u.test(corpus.words[word]) ? count : 0));
  const frequent = (node: number): boolean => node >= 0 && counts[node] >= minCount;
  let firstOfLength = 0;
  for (let reach = 1; reach < length; reach++) {
    firstOfLength = tree.size;
    const count = (ids: Int32Array): void => {
      for (let start = 0; start + reach < ids.length; start++) {
        let node = ids[start];
        for (let at = 1; at < reach && frequent(node); at++) node = tree.find(node, ids[start + at]) || -1;
        if (!frequent(node) || !frequent(ids[start + reach])) continue;
        node = tree.add(node, ids[start + reach]);
        counts[node] = (counts[node] ?? 0) + 1;
      }
    };
    await eachBlock(corpus, count, signal);
  }
  const entries: Entry[] = [];
  for (let node = firstOfLength; node < tree.size; node++) {
    if (frequent(node)) entries.push([nameOf(corpus, tree.wordsOf(node)), counts[node]]);
  }
  return entries;
}

/** A listed phrase is matched wherever its words meet, so it must have been a compound in most of those places. */
async function settledCompounds(corpus: Corpus, minCount: number, signal?: AbortSignal): Promise<Entry[]> {
  const tree = new PhraseTree(corpus.words.length);
  const candidates = [...corpus.compounds]
    .filter(([, found]) => 2 * found >= minCount)
    .map(([key, found]) => {
      const words = key.split(",").map(Number);
      return { words, found, node: words.reduce((parent, word) => tree.add(parent, word)) };
    });
  const counts = new Float64Array(tree.size);
  const count = (ids: Int32Array): void => {
    for (let start = 0; start < ids.length; start++) {
      for (let node = ids[start], at = start + 1; at < ids.length && (node = tree.find(node, ids[at])); at++)
        counts[node]++;
    }
  };
  await eachBlock(corpus, count, signal);
  return candidates
    .filter(({ node, found }) => counts[node] >= minCount && 2 * found >= counts[node])
    .map(({ node, words }) => [nameOf(corpus, words), counts[node]]);
}

function nameOf(corpus: Corpus, words: readonly number[]): string {
  return words.map((word) => corpus.words[word]).join(PHRASE_JOINER);
}

async function phrasesOf(corpus: Corpus, { units, minCount }: Limits, signal?: AbortSignal): Promise<Entry[]> {
  if (units === "words") return [];
  if (units === "compounds") return settledCompounds(corpus, minCount, signal);
  return frequentNgrams(corpus, units === "bigrams" ? 2 : 3, minCount, signal);
}

/**
 * The commonest units. Among equal counts words come before phrases, so a phrase is never kept without its words.
 * Other ties are settled by lot: by first appearance, only a file's last rows would have unknown words, and in a file
 * sorted by label a learner would take an unknown word for the last label.
 */
function withinSize(units: Int32Array, counts: readonly number[], words: number, size = Infinity): Int32Array {
  if (units.length <= size) return units;
  return units
    .sort((a, b) => counts[b] - counts[a] || Number(a >= words) - Number(b >= words) || mix32(a) - mix32(b))
    .subarray(0, size);
}

export async function buildVocabulary(corpus: Corpus, limits: Limits, signal?: AbortSignal): Promise<Vocabulary> {
  const phrases = await phrasesOf(corpus, limits, signal);
  const counts = corpus.counts.concat(phrases.map(([, count]) => count));
  const frequent = range(counts.length).filter((unit) => counts[unit] >= limits.minCount);
  const kept = withinSize(frequent, counts, corpus.counts.length, limits.size).sort(
    (a, b) => counts[b] - counts[a] || a - b,
  );
  const vocabulary: Vocabulary = {
    words: [],
    counts: [],
    idOfWord: new Int32Array(corpus.counts.length).fill(LEFT_OUT),
  };
  kept.forEach((unit, id) => {
    const isWord = unit < corpus.counts.length;
    if (isWord) vocabulary.idOfWord[unit] = id;
    vocabulary.words.push(isWord ? corpus.words[unit] : phrases[unit - corpus.counts.length][0]);
    vocabulary.counts.push(counts[unit]);
  });
  return vocabulary;
}

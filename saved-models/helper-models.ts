// Cuts the language tools' trained parts inside a saved model to a few kilobytes each. They keep their form, so the
// same code reads them, and only their accuracy is lost.
import { range } from "@urdu-sa/core";
import { mapTree } from "@urdu-sa/core/internal";
import type { CrfWeights } from "../packages/urdu-text/src/crf.js";
import type { UrduLexicon } from "../packages/urdu-text/src/lexicon.js";
import type { RomanLexicon } from "../packages/urdu-text/src/roman/lexicon.js";
import type { NgramTable } from "../packages/urdu-text/src/roman/ngram-model.js";
import { FIRST_WORD, type TransliterationModel } from "../packages/urdu-text/src/roman/noisy-channel.js";

const WORDS = 1200;
const NGRAMS = 1200;
const CRF_WEIGHTS = 8000;

/** The places of the `count` least costs, in order. */
function cheapest(costs: ArrayLike<number>, count: number): number[] {
  const byCost = range(costs.length).sort((a, b) => costs[a] - costs[b] || a - b);
  return [...byCost.slice(0, count).sort()];
}

function strongestWeights(crf: CrfWeights): CrfWeights {
  const least = Uint8Array.from(crf.weights, Math.abs).sort().at(-CRF_WEIGHTS) as number;
  return { ...crf, weights: crf.weights.map((weight) => (Math.abs(weight) > least ? weight : 0)) };
}

function commonUrduWords({ letters, costs }: UrduLexicon): UrduLexicon {
  const words = Buffer.from(letters).toString("latin1").split("\0");
  const kept = cheapest(costs, WORDS);
  return {
    letters: Buffer.from(kept.map((at) => `${words[at]}\0`).join(""), "latin1"),
    costs: Uint8Array.from(kept, (at) => costs[at]),
  };
}

function commonRomanWords(lexicon: RomanLexicon): RomanLexicon {
  const { words, urduCounts, englishCounts } = lexicon;
  const rarity = words.map((_, at) => -urduCounts[at] - englishCounts[at]);
  const kept = cheapest(rarity, WORDS);
  return {
    ...lexicon,
    words: kept.map((at) => words[at]),
    urduCounts: Uint32Array.from(kept, (at) => urduCounts[at]),
    englishCounts: Uint32Array.from(kept, (at) => englishCounts[at]),
    keptApart: lexicon.keptApart.slice(0, 100),
  };
}

/** The trie is in breadth-first order, so its first nodes are a trie too. */
function shortNgrams({ symbols, childCounts, costs, backoffCosts }: NgramTable): NgramTable {
  const size = Math.min(symbols.length, 1 + childCounts[0] + NGRAMS);
  let room = size - 1;
  return {
    symbols: symbols.slice(0, size),
    childCounts: childCounts.slice(0, size).map((count) => room - (room -= Math.min(count, room))),
    costs: costs.slice(0, size),
    backoffCosts: backoffCosts.slice(0, size),
  };
}

function commonVocabulary(model: TransliterationModel): TransliterationModel {
  const { symbols, childCounts, costs, backoffCosts } = model.wordNgrams;
  const words = cheapest(costs.subarray(1 + FIRST_WORD, 1 + childCounts[0]), WORDS);
  const renumbered = new Map([...range(FIRST_WORD), ...words.map((at) => FIRST_WORD + at)].map((old, at) => [old, at]));
  let next = 1;
  const firstChild = Array.from(childCounts, (count) => (next += count) - count);
  const unigrams = [...renumbered.keys()].map((symbol) => 1 + symbol);
  const bigrams = unigrams.map((node) =>
    [...range(childCounts[node])].map((at) => firstChild[node] + at).filter((child) => renumbered.has(symbols[child])),
  );
  const nodes = [0, ...unigrams, ...bigrams.flat()];
  const counts = [unigrams.length, ...bigrams.map(({ length }) => length)];
  return {
    ...model,
    vocabulary: words.map((at) => model.vocabulary[at]),
    usualSpellings: words.map((at) => model.usualSpellings[at]),
    wordNgrams: {
      symbols: Uint16Array.from(nodes, (node) => renumbered.get(symbols[node]) ?? 0),
      childCounts: Uint16Array.from(nodes, (_, at) => counts[at] ?? 0),
      costs: Uint8Array.from(nodes, (node) => costs[node]),
      backoffCosts: Uint8Array.from(nodes, (node) => backoffCosts[node]),
    },
  };
}

/** Each part is known by a field that only it has. */
const CUTS: Record<string, (part: never) => object> = {
  transitions: strongestWeights,
  letters: (part: UrduLexicon) => (part.costs ? commonUrduWords(part) : part),
  urduCounts: commonRomanWords,
  wordNgrams: commonVocabulary,
  childCounts: shortNgrams,
};

export function withSmallHelperModels(content: unknown): unknown {
  return Object.entries(CUTS).reduce(
    (tree, [field, cut]) => mapTree(tree, (node) => (field in node ? cut(node as never) : undefined)),
    content,
  );
}

// Interpolated Kneser-Ney smoothing (Chen and Goodman 1998), with a discount that grows as a power of the count
// (Huang and Renals 2010). What pruning removes goes to the shorter context, so every distribution sums to one.
import { type LetterTable, letterSymbols } from "../../src/roman/letter-model.js";
import { BOUNDARY, COST_STEP, type NgramTable } from "../../src/roman/ngram-model.js";

export interface NgramOptions {
  readonly symbolCount: number;
  /** For each length from 1 up to the model's order, how often an n-gram must occur to be kept. Never falling. */
  readonly minCounts: readonly number[];
  readonly discount?: number;
  readonly power?: number;
}

interface Node {
  readonly symbol: number;
  readonly length: number;
  readonly shorter?: Node;
  children?: Map<number, Node>;
  occurrences: number;
  /** How many different symbols came before it. */
  continuations: number;
  probability: number;
}

function childOf(parent: Node, symbol: number): Node {
  let child = parent.children?.get(symbol);
  if (!child) {
    const shorter = parent.shorter ? childOf(parent.shorter, symbol) : parent;
    shorter.continuations++;
    child = { symbol, length: parent.length + 1, shorter, occurrences: 0, continuations: 0, probability: 0 };
    (parent.children ??= new Map()).set(symbol, child);
  }
  return child;
}

function countNgrams(sequences: Iterable<readonly number[]>, symbolCount: number, order: number): Node {
  const root: Node = { symbol: 0, length: 0, occurrences: 0, continuations: 0, probability: 1 / symbolCount };
  for (let symbol = 0; symbol < symbolCount; symbol++) childOf(root, symbol);
  for (const sequence of sequences) {
    let node = childOf(root, BOUNDARY);
    for (const symbol of [...sequence, BOUNDARY]) {
      node = childOf(node.length === order ? (node.shorter as Node) : node, symbol);
      for (let suffix: Node | undefined = node; suffix; suffix = suffix.shorter) suffix.occurrences++;
    }
  }
  return root;
}

const quantise = (probability: number): number => Math.min(255, Math.round(-Math.log(probability) / COST_STEP));

export function trainNgrams(sequences: Iterable<readonly number[]>, options: NgramOptions): NgramTable {
  const { symbolCount, minCounts, discount = 0.75, power = 0.4 } = options;
  if (symbolCount >= 2 ** 16) throw new RangeError(`${symbolCount} symbols do not fit in 16 bits.`);
  // An n-gram of the full order, or one that opens a sequence, has nothing before it to count.
  const count = (node: Node): number => node.continuations || node.occurrences;
  const discounted = (node: Node): number => count(node) && count(node) - discount * count(node) ** power;
  const nodes = [countNgrams(sequences, symbolCount, minCounts.length)];
  const childCounts: number[] = [];
  const backoffs: number[] = [];
  for (const parent of nodes) {
    const children = [...(parent.children?.values() ?? [])];
    const total = children.reduce((sum, child) => sum + count(child), 0);
    const kept = children.filter((child) => child.length === 1 || child.occurrences >= minCounts[parent.length]);
    const backoff = kept.reduce((left, child) => left - discounted(child) / total, 1);
    for (const child of kept.sort((a, b) => a.symbol - b.symbol)) {
      child.probability = discounted(child) / total + backoff * (child.shorter as Node).probability;
      nodes.push(child);
    }
    childCounts.push(kept.length);
    backoffs.push(backoff);
  }
  return {
    symbols: Uint16Array.from(nodes, (node) => node.symbol),
    childCounts: Uint16Array.from(childCounts),
    costs: Uint8Array.from(nodes, (node) => quantise(node.probability)),
    backoffCosts: Uint8Array.from(backoffs, quantise),
  };
}

export function trainLetters(words: readonly string[], minCounts: readonly number[]): LetterTable {
  const alphabet = [...new Set(words.join(""))].sort().join("");
  const sequences = words.map((word) => letterSymbols(alphabet, word));
  return { alphabet, ngrams: trainNgrams(sequences, { symbolCount: alphabet.length + 2, minCounts }) };
}

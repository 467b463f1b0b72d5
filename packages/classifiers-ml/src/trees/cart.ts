// Grows a classification tree depth first (Breiman et al., 1984). Each node draws features at random until it has
// tried its share of them and found a split.
import { type Random, range } from "@urdu-sa/core";
import { type Binned, type BinnedEntries, createPartition, findOwned } from "./bins.js";
import type { ForestBuilder } from "./forest.js";
import { GiniSearch } from "./gini.js";

export interface CartOptions {
  readonly maxDepth: number;
  readonly minLeaf: number;
  /** The share of the features that a node tries. */
  readonly share: number;
}

/** The entries of some `rows` rows, among them all of a node's. Features are drawn in runs, which read memory in order. */
interface Pool {
  readonly entries: BinnedEntries;
  readonly rows: number;
  readonly wanted: number;
  readonly runLength: number;
  readonly runs: Int32Array;
}

interface Pending {
  readonly node: number;
  readonly start: number;
  readonly end: number;
  readonly depth: number;
  readonly owner: number;
  readonly pool: Pool;
}

const LEAST_SHARE_TO_NARROW = 1 / 32;

function createPool(entries: BinnedEntries, rows: number, share: number): Pool {
  const wanted = Math.max(1, Math.floor(share * entries.features.length + 1e-9));
  const runLength = Math.max(1, Math.min(256, wanted >> 4));
  return { entries, rows, wanted, runLength, runs: range(Math.ceil(entries.features.length / runLength)) };
}

/** Keeps the listed entries, and the features that have any. */
function narrow({ features, starts, rows, bins }: BinnedEntries, found: Int32Array): BinnedEntries {
  const most = Math.min(features.length, found.length);
  const kept = {
    features: new Int32Array(most),
    starts: new Int32Array(most + 1),
    rows: new Int32Array(found.length),
    bins: new Uint16Array(found.length),
  };
  let count = 0;
  for (let at = 0, next = 0; at < found.length; at++) {
    if (starts[next] <= found[at]) {
      while (starts[next] <= found[at]) next++;
      kept.features[count] = features[next - 1];
      kept.starts[count++] = at;
    }
    kept.rows[at] = rows[found[at]];
    kept.bins[at] = bins[found[at]];
  }
  kept.starts[count] = found.length;
  return { ...kept, features: kept.features.subarray(0, count) };
}

export type Grow = (weights: Float64Array, random: Random, pace: () => Promise<void>) => Promise<void>;

/** Each call of the result adds a tree to the builder, on the rows whose weight is above 0. */
export function createCart(
  binned: Binned,
  labels: Int32Array,
  classes: number,
  options: CartOptions,
  builder: ForestBuilder,
): Grow {
  const { grid, zeroBins, lows, highs, edgeStarts } = binned;
  const { maxDepth, minLeaf, share } = options;
  const partition = createPartition(binned);
  const whole = createPool(binned.entries, binned.rows, share);
  const found = new Int32Array(grid ? 0 : binned.entries.rows.length);
  const owners = new Int32Array(binned.rows);
  const order = new Int32Array(binned.rows);
  const stack: Pending[] = [];

  function searchNode(search: GiniSearch, { start, end, owner }: Pending, pool: Pool, random: Random): void {
    const { entries, wanted, runLength, runs } = pool;
    for (let drawn = 0; drawn < runs.length && (drawn * runLength < wanted || search.feature < 0); drawn++) {
      const pick = drawn + random.below(runs.length - drawn);
      const run = runs[pick];
      runs[pick] = runs[drawn];
      runs[drawn] = run;
      const first = run * runLength;
      const stop = Math.min(first + runLength, entries.features.length);
      if (grid) {
        for (let f = first; f < stop; f++) search.tryColumn(f, grid, f * binned.rows, order, start, end);
      } else {
        const count = findOwned(entries.rows, entries.starts[first], entries.starts[stop], owners, owner, found);
        search.tryEntries(entries, first, found, count, zeroBins);
      }
    }
  }

  function growNode(search: GiniSearch, pending: Pending, random: Random): void {
    const { node, start, end, depth, owner } = pending;
    const only = search.begin(order, start, end);
    if (only >= 0) return builder.pureLeaf(node, only, classes);
    let { pool } = pending;
    const rows = end - start;
    if (depth < maxDepth && rows >= 2 * minLeaf) {
      // Narrowing reads the whole pool which pays when the nodes below would read it several times.
      if (!grid && 1.5 * rows < pool.rows && share >= LEAST_SHARE_TO_NARROW && share * rows >= 3) {
        const count = findOwned(pool.entries.rows, 0, pool.entries.rows.length, owners, owner, found);
        pool = createPool(narrow(pool.entries, found.subarray(0, count)), rows, share);
      }
      searchNode(search, pending, pool, random);
    }
    const { feature, lowBin, highBin } = search;
    if (feature < 0) return builder.leaf(node, search.shares);

    const first = edgeStarts[feature] + feature;
    const child = builder.split(node, binned.columns[feature], (highs[first + lowBin] + lows[first + highBin]) / 2);
    const middle = partition(order, start, end, feature, lowBin);
    // The upper side is the smaller one in sparse rows, so it takes a new owner and goes first.
    if (!grid) for (let at = middle; at < end; at++) owners[order[at]] = child;
    stack.push({ node: child, start, end: middle, depth: depth + 1, owner, pool });
    stack.push({ node: child + 1, start: middle, end, depth: depth + 1, owner: child, pool });
  }

  /** Grows nodes that hold about `budget` rows in all. */
  function growSome(search: GiniSearch, random: Random, budget: number): void {
    for (let pending; budget > 0 && (pending = stack.pop()); budget -= pending.end - pending.start) {
      growNode(search, pending, random);
    }
  }

  return async (weights, random, pace) => {
    const search = new GiniSearch(labels, weights, classes, minLeaf, binned.widest);
    const node = builder.root();
    let end = 0;
    for (let row = 0; row < binned.rows; row++) {
      owners[row] = weights[row] > 0 ? node : -1;
      if (weights[row] > 0) order[end++] = row;
    }
    stack.push({ node, start: 0, end, depth: 0, owner: node, pool: whole });
    while (stack.length > 0) {
      await pace();
      growSome(search, random, 4096);
    }
  };
}

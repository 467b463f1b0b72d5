// Grows a regression tree on gradients, best leaf first (Ke et al., 2017). Only the smaller child's histogram is
// counted; the larger one's is its parent's less that.
import { type Kernel, kernelLoader } from "../kernels.js";
import { type Binned, createPartition } from "./bins.js";
import type { ForestBuilder } from "./forest.js";

interface HistogramKernel extends Kernel {
  readonly score: WebAssembly.Global;
  addRows(rows: number, count: number, offsets: number, cells: number, gradients: number, histogram: number): void;
  subtract(histogram: number, other: number, slots: number): void;
  bestSplit(
    histogram: number,
    ends: number,
    runs: number,
    gradient: number,
    curvature: number,
    rows: number,
    minLeaf: number,
    penalty: number,
  ): number;
}

export interface NewtonTreeOptions {
  readonly learningRate: number;
  readonly leaves: number;
  readonly maxDepth?: number;
  readonly minLeaf: number;
  readonly l2: number;
}

export interface NewtonTrees {
  /** `[gradient, curvature, 1, 0]` for each row. The caller writes the first two. */
  readonly gradients: Float32Array;
  /** Adds a tree to the builder, and its answers to `scores`. */
  grow(scores: Float64Array): void;
}

interface Leaf {
  readonly node: number;
  readonly start: number;
  readonly end: number;
  readonly depth: number;
  readonly histogram: number;
  gradient: number;
  curvature: number;
  slot: number;
  gain: number;
}

const SLOT = 16;

const loadKernel = kernelLoader<HistogramKernel>(() => import("#assets/boosting"));

/** Each feature has two runs, the bins below zero rising and those above it falling, so zero's needs no slot. */
function layOutRuns({ edgeStarts, zeroBins }: Binned): Int32Array {
  const starts = new Int32Array(2 * zeroBins.length + 1);
  zeroBins.forEach((zero, feature) => {
    const above = edgeStarts[feature + 1] - edgeStarts[feature] - zero;
    starts[2 * feature + 1] = starts[2 * feature] + ((zero + 3) & ~3);
    starts[2 * feature + 2] = starts[2 * feature + 1] + ((above + 3) & ~3);
  });
  return starts;
}

/** Lists, row by row, the offset of each entry's slot. The last slot takes entries that hold zero. */
function layOutRows(binned: Binned, runs: Int32Array, offsets: Int32Array, cells: Int32Array): void {
  const { edgeStarts, zeroBins, entries } = binned;
  const { starts, rows, bins } = entries;
  for (let at = 0; at < rows.length; at++) offsets[rows[at] + 1]++;
  for (let row = 0; row < binned.rows; row++) offsets[row + 1] += offsets[row];
  const next = offsets.slice();
  zeroBins.forEach((zero, feature) => {
    const top = runs[2 * feature + 1] + edgeStarts[feature + 1] - edgeStarts[feature];
    for (let at = starts[feature]; at < starts[feature + 1]; at++) {
      const bin = bins[at];
      const slot = bin > zero ? top - bin : bin < zero ? runs[2 * feature] + bin : runs[runs.length - 1];
      cells[next[rows[at]]++] = SLOT * slot;
    }
  });
}

/** The feature, and the last bin of the lower side, of the split whose prefix ends at the slot. */
function splitAt(slot: number, runs: Int32Array, { edgeStarts, zeroBins }: Binned): [number, number] {
  let run = 0;
  for (let step = 2 ** 30; step > 0; step >>= 1) if (run + step < runs.length && runs[run + step] <= slot) run += step;
  const feature = run >> 1;
  const zero = zeroBins[feature];
  const edges = edgeStarts[feature + 1] - edgeStarts[feature];
  const place = slot - runs[run];
  return [feature, run & 1 ? Math.max(zero, edges - 1 - place) : Math.min(zero - 1, place)];
}

function sumRows(leaf: Leaf, order: Int32Array, gradients: Float32Array): Leaf {
  let gradient = 0;
  let curvature = 0;
  for (let place = leaf.start, { end } = leaf; place < end; place++) {
    const at = order[place] << 2;
    gradient += gradients[at];
    curvature += gradients[at + 1];
  }
  leaf.gradient = gradient;
  leaf.curvature = curvature;
  return leaf;
}

function addToRows({ start, end }: Leaf, order: Int32Array, value: number, scores: Float64Array): void {
  for (let place = start; place < end; place++) scores[order[place]] += value;
}

export async function createNewtonTrees(
  binned: Binned,
  trainingRows: Int32Array,
  options: NewtonTreeOptions,
  builder: ForestBuilder,
): Promise<NewtonTrees> {
  const { learningRate, maxDepth = Infinity, minLeaf, l2 } = options;
  const mostLeaves = Math.max(1, Math.min(options.leaves, Math.floor(trainingRows.length / minLeaf)));
  const runs = layOutRuns(binned);
  const runEnds = runs.filter((end, run) => run > 0 && end > runs[run - 1]);
  const slots = runs[runs.length - 1];
  const histogramBytes = SLOT * (slots + 4);
  const { kernel, at } = await loadKernel({
    gradients: SLOT * binned.rows,
    order: 4 * trainingRows.length,
    offsets: 4 * (binned.rows + 1),
    cells: 4 * binned.entries.rows.length,
    runEnds: 4 * runEnds.length,
    histograms: histogramBytes * mostLeaves,
  });
  const { buffer } = kernel.memory;
  const bytes = new Uint8Array(buffer);
  const gradients = new Float32Array(buffer, at.gradients, 4 * binned.rows);
  const order = new Int32Array(buffer, at.order, trainingRows.length);
  for (const row of trainingRows) gradients[4 * row + 2] = 1;
  new Int32Array(buffer, at.runEnds).set(runEnds);
  layOutRows(binned, runs, new Int32Array(buffer, at.offsets, binned.rows + 1), new Int32Array(buffer, at.cells));
  const partition = createPartition(binned);

  const canSplit = ({ start, end, depth }: Leaf): boolean => end - start >= 2 * minLeaf && depth < maxDepth;

  function count({ start, end, histogram }: Leaf): void {
    bytes.fill(0, histogram, histogram + histogramBytes);
    kernel.addRows(at.order + 4 * start, end - start, at.offsets, at.cells, at.gradients, histogram);
  }

  function search(leaf: Leaf): void {
    if (!canSplit(leaf)) return;
    const { histogram, gradient, curvature, start, end } = leaf;
    leaf.slot = kernel.bestSplit(histogram, at.runEnds, runEnds.length, gradient, curvature, end - start, minLeaf, l2);
    // A gain within single precision's noise is none.
    if (leaf.slot >= 0) leaf.gain = (1 - 1e-5) * kernel.score.value - gradient ** 2 / (curvature + l2);
  }

  function createLeaf(node: number, start: number, end: number, depth: number, histogram: number): Leaf {
    return { node, start, end, depth, histogram, gradient: NaN, curvature: NaN, slot: -1, gain: -Infinity };
  }

  function split(parent: Leaf, spareHistogram: number, isLast: boolean): Leaf[] {
    const { node, start, end, depth, histogram } = parent;
    const [feature, bin] = splitAt(parent.slot, runs, binned);
    const child = builder.split(node, binned.columns[feature], binned.edges[binned.edgeStarts[feature] + bin]);
    const middle = partition(order, start, end, feature, bin);
    const lowIsSmall = middle - start < end - middle;
    const low = createLeaf(child, start, middle, depth + 1, lowIsSmall ? spareHistogram : histogram);
    const high = createLeaf(child + 1, middle, end, depth + 1, lowIsSmall ? histogram : spareHistogram);
    const [small, large] = lowIsSmall ? [low, high] : [high, low];
    sumRows(small, order, gradients);
    large.gradient = parent.gradient - small.gradient;
    large.curvature = parent.curvature - small.curvature;
    if (!isLast && canSplit(large)) {
      count(small);
      kernel.subtract(large.histogram, small.histogram, slots);
      search(small);
      search(large);
    }
    return [low, high];
  }

  function grow(scores: Float64Array): void {
    order.set(trainingRows);
    const leaves = [sumRows(createLeaf(builder.root(), 0, order.length, 0, at.histograms), order, gradients)];
    count(leaves[0]);
    search(leaves[0]);
    while (leaves.length < mostLeaves) {
      const best = leaves.reduce((top, leaf, place) => (leaf.gain > leaves[top].gain ? place : top), 0);
      if (leaves[best].gain <= 0) break;
      const spare = at.histograms + leaves.length * histogramBytes;
      leaves.splice(best, 1, ...split(leaves[best], spare, leaves.length + 1 === mostLeaves));
    }
    for (const leaf of leaves) {
      const value = Math.fround((-learningRate * leaf.gradient) / Math.max(leaf.curvature + l2, 1e-3));
      builder.leaf(leaf.node, [value]);
      addToRows(leaf, order, value, scores);
    }
  }

  return { gradients, grow };
}

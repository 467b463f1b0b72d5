// Cuts each column into ranges of about equal count, so that trees compare small integers and never sort again. With
// enough of them each value has its own. Zero has a range to itself, which lets sparse rows leave it out.
import { type Random, type SparseMatrix, range } from "@urdu-sa/core";
import { countByColumn, transpose } from "../columns.js";
import { createSorter } from "./sorting.js";

/** Entries by feature: feature `features[f]` has `starts[f]` up to `starts[f + 1]`. */
export interface BinnedEntries {
  readonly features: Int32Array;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly bins: Uint16Array;
}

/** A feature is a column with enough entries to split on. */
export interface Binned {
  readonly rows: number;
  /** Each feature's column. They are shuffled, so that a run of features is a random sample. */
  readonly columns: Int32Array;
  /** A value is above bin b of feature f when it exceeds `edges[edgeStarts[f] + b]`. */
  readonly edges: Float64Array;
  readonly edgeStarts: Int32Array;
  /** The least and the greatest value in that bin, at `edgeStarts[f] + f + b`. */
  readonly lows: Float32Array;
  readonly highs: Float32Array;
  /** The most bins that a feature has. */
  readonly widest: number;
  readonly zeroBins: Uint16Array;
  readonly entries: BinnedEntries;
  /** `grid[feature * rows + row]`, where the matrix is full enough for that to be quicker. */
  readonly grid?: Uint16Array;
}

export interface BinOptions {
  readonly bins: number;
  /** The fewest rows in a leaf. */
  readonly minLeaf: number;
  /** The fewest entries in a bin of a sparse matrix. */
  readonly minSparseBin: number;
}

const GRID_DENSITY = 0.1;
export const MAX_BINS = 2 ** 16;

/** Writes the edges from `to` on, and returns where they end. Two are kept back for the sides of zero. */
function cutEdges(
  sorted: Float32Array,
  count: number,
  bins: number,
  least: number,
  edges: Float64Array,
  to: number,
): number {
  let distinct = 1;
  for (let at = 1; at < count; at++) if (sorted[at] !== sorted[at - 1]) distinct++;
  const size = Math.max(least, distinct <= bins - 2 ? 1 : count / (bins - 2));
  if (sorted[0] > 0) edges[to++] = sorted[0] / 2;
  for (let at = 1, due = size; at < count; at++) {
    const low = sorted[at - 1];
    const high = sorted[at];
    if (low === high) continue;
    if (low <= 0 && high >= 0) {
      if (low < 0) edges[to++] = low / 2;
      if (high > 0) edges[to++] = high / 2;
    } else if (at >= due) {
      edges[to++] = (low + high) / 2;
      due = Math.max(due + size, at + size / 2);
    }
  }
  if (sorted[count - 1] < 0) edges[to++] = sorted[count - 1] / 2;
  return to;
}

function fillGrid({ starts, rows, bins }: BinnedEntries, zeroBins: Uint16Array, height: number): Uint16Array {
  const grid = new Uint16Array(zeroBins.length * height);
  zeroBins.forEach((zero, feature) => {
    grid.fill(zero, feature * height, (feature + 1) * height);
    for (let at = starts[feature]; at < starts[feature + 1]; at++) grid[feature * height + rows[at]] = bins[at];
  });
  return grid;
}

export function binMatrix(matrix: SparseMatrix, options: BinOptions, random: Random): Binned {
  const counts = countByColumn(matrix);
  const columns = random.shuffle(range(matrix.columns).filter((column) => counts[column] >= options.minLeaf));
  const { starts, rows, values } = transpose(matrix, columns, counts);
  const full = rows.length >= GRID_DENSITY * matrix.rows * columns.length;
  const least = full ? 1 : options.minSparseBin;
  const edges = new Float64Array(Math.min(rows.length, columns.length * options.bins) + columns.length);
  const edgeStarts = new Int32Array(columns.length + 1);
  const zeroBins = new Uint16Array(columns.length);
  const bins = new Uint16Array(rows.length);
  const [lows, highs] = [0, 0].map(() => new Float32Array(edges.length + columns.length));
  const longest = counts.reduce((a, b) => Math.max(a, b), 0);
  const [sort, sorted] = [createSorter(values, longest), new Float32Array(longest)];
  let widest = 1;

  function binFeature(feature: number): void {
    const count = starts[feature + 1] - starts[feature];
    const order = sort(starts[feature], count);
    for (let at = 0; at < count; at++) sorted[at] = values[order[at]];
    const first = edgeStarts[feature];
    const end = (edgeStarts[feature + 1] = cutEdges(sorted, count, options.bins, least, edges, first));
    widest = Math.max(widest, end - first + 1);
    for (let edge = first; edge < end && edges[edge] < 0; edge++) zeroBins[feature]++;
    for (let at = 0, edge = first, last = -1; at < count; at++, last = edge) {
      while (edge < end && sorted[at] > edges[edge]) edge++;
      bins[order[at]] = edge - first;
      if (edge !== last) lows[edge + feature] = sorted[at];
      highs[edge + feature] = sorted[at];
    }
  }

  for (let feature = 0; feature < columns.length; feature++) binFeature(feature);
  const entries = { features: range(columns.length), starts, rows, bins };
  const grid = full ? fillGrid(entries, zeroBins, matrix.rows) : undefined;
  return { rows: matrix.rows, columns, edges, edgeStarts, lows, highs, widest, zeroBins, entries, grid };
}

/** Moves the rows whose bin is `bin` or less to the front of `rows[start..end]`, in order, and returns where they end. */
export type Partition = (rows: Int32Array, start: number, end: number, feature: number, bin: number) => number;

/** Deals rows to the two halves of `sorted` without a branch. Writing to `rows` itself would stall the reads that follow. */
function partitionRows(
  rows: Int32Array,
  start: number,
  end: number,
  bins: Uint16Array,
  base: number,
  bin: number,
  sorted: Int32Array,
): number {
  const count = end - start;
  let high = 0;
  for (let at = 0; at < count; at++) {
    const row = rows[start + at];
    sorted[at - high] = sorted[count + high] = row;
    high += ((bin - bins[base + row]) >> 31) & 1;
  }
  rows.set(sorted.copyWithin(count - high, count, count + high).subarray(0, count), start);
  return end - high;
}

export function createPartition({ rows: height, grid, entries, zeroBins }: Binned): Partition {
  const sorted = new Int32Array(2 * height);
  const column = grid ?? new Uint16Array(height);
  return (rows, start, end, feature, bin) => {
    const base = grid ? feature * height : 0;
    if (!grid) {
      column.fill(zeroBins[feature]);
      for (let at = entries.starts[feature]; at < entries.starts[feature + 1]; at++)
        column[entries.rows[at]] = entries.bins[at];
    }
    return partitionRows(rows, start, end, column, base, bin, sorted);
  };
}

/** Lists in `found` the entries from `start` up to `end` whose rows have this owner, and returns how many they are. */
export function findOwned(
  rows: Int32Array,
  start: number,
  end: number,
  owners: Int32Array,
  owner: number,
  found: Int32Array,
): number {
  let count = 0;
  for (let first = start; first < end; first += 32) {
    // Few entries are owned, so they are marked in a word, with no branch and no store, and then read out of it.
    let marks = 0;
    for (let at = Math.min(first + 32, end) - 1; at >= first; at--)
      marks = (marks << 1) | Number(owners[rows[at]] === owner);
    for (; marks !== 0; marks &= marks - 1) found[count++] = first + 31 - Math.clz32(marks & -marks);
  }
  return count;
}

// Cuts each column into at most 256 ranges of about equal count, so that trees compare bytes and never sort again.
// Zero has a range to itself, which lets sparse rows leave it out.
import { type Random, type SparseMatrix, range } from "@urdu-sa/core";
import { countByColumn, transpose } from "../columns.js";

/** Entries by feature: feature `features[f]` has `starts[f]` up to `starts[f + 1]`. */
export interface BinnedEntries {
  readonly features: Int32Array;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly bins: Uint8Array;
}

/** A feature is a column with enough entries to split on. */
export interface Binned {
  readonly rows: number;
  /** Each feature's column. They are shuffled, so that a run of features is a random sample. */
  readonly columns: Int32Array;
  /** A value is above bin b of feature f when it exceeds `edges[edgeStarts[f] + b]`. */
  readonly edges: Float64Array;
  readonly edgeStarts: Int32Array;
  readonly zeroBins: Uint8Array;
  readonly entries: BinnedEntries;
  /** `grid[feature * rows + row]`, where the matrix is full enough for that to be quicker. */
  readonly grid?: Uint8Array;
}

export interface BinOptions {
  readonly bins: number;
  /** The fewest rows in a leaf. */
  readonly minLeaf: number;
  /** The fewest entries in a bin of a sparse matrix. */
  readonly minSparseBin: number;
}

const GRID_DENSITY = 0.1;
const MAX_SORTED = 8192;

/** Copies the values, or an even sample of many, in order. */
function sortSample(values: Float32Array, start: number, end: number, sorted: Float32Array): number {
  const count = Math.min(end - start, MAX_SORTED);
  if (count > 24) {
    for (let at = 0; at < count; at++) sorted[at] = values[start + Math.floor((at * (end - start)) / count)];
    sorted.subarray(0, count).sort();
    return count;
  }
  for (let at = 0; at < count; at++) {
    const value = values[start + at];
    let to = at;
    for (; to > 0 && sorted[to - 1] > value; to--) sorted[to] = sorted[to - 1];
    sorted[to] = value;
  }
  return count;
}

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

/** The number of edges below the value, by a bisection without branches. */
function binOf(value: number, edges: Float64Array, first: number, end: number): number {
  if (first === end) return 0;
  let base = first;
  for (let left = end - first; left > 1;) {
    const half = left >> 1;
    base += half & -Number(value > edges[base + half - 1]);
    left -= half;
  }
  return base - first + Number(value > edges[base]);
}

function fillGrid({ starts, rows, bins }: BinnedEntries, zeroBins: Uint8Array, height: number): Uint8Array {
  const grid = new Uint8Array(zeroBins.length * height);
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
  const zeroBins = new Uint8Array(columns.length);
  const bins = new Uint8Array(rows.length);
  const sorted = new Float32Array(MAX_SORTED);
  for (let feature = 0; feature < columns.length; feature++) {
    const first = edgeStarts[feature];
    const count = sortSample(values, starts[feature], starts[feature + 1], sorted);
    const end = (edgeStarts[feature + 1] = cutEdges(sorted, count, options.bins, least, edges, first));
    zeroBins[feature] = binOf(0, edges, first, end);
    for (let at = starts[feature]; at < starts[feature + 1]; at++) bins[at] = binOf(values[at], edges, first, end);
  }
  const entries = { features: range(columns.length), starts, rows, bins };
  const grid = full ? fillGrid(entries, zeroBins, matrix.rows) : undefined;
  return { rows: matrix.rows, columns, edges, edgeStarts, zeroBins, entries, grid };
}

/** Moves the rows whose bin is `bin` or less to the front of `rows[start..end]`, in order, and returns where they end. */
export type Partition = (rows: Int32Array, start: number, end: number, feature: number, bin: number) => number;

/** Deals rows to the two halves of `sorted` without a branch. Writing to `rows` itself would stall the reads that follow. */
function partitionRows(
  rows: Int32Array,
  start: number,
  end: number,
  bins: Uint8Array,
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
  const column = grid ?? new Uint8Array(height);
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

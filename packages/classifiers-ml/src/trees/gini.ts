// Finds the split of one node that lowers Gini impurity most. A feature's rows go into a histogram whose used bins are
// marked in a bit set of two levels, so a node of five rows costs five steps, however many bins there are.
import type { BinnedEntries } from "./bins.js";

function mark(bin: number, used: Int32Array, usedWords: Int32Array): void {
  used[bin >> 5] |= 1 << bin;
  usedWords[bin >> 10] |= 1 << (bin >> 5);
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class GiniSearch {
  /** The best split so far: the last bin of its lower side and the first of its upper. `feature` is -1 until then. */
  feature = -1;
  lowBin = 0;
  highBin = 0;
  /** Each class's share of the node's weight. */
  readonly shares: Float64Array;

  private gain = NaN;
  private weight = NaN;
  private rows = 0;
  private readonly cells: Float64Array;
  private readonly counts: Int32Array;
  private readonly used: Int32Array;
  /** A bit for each word of `used` that is not 0. */
  private readonly usedWords: Int32Array;
  private readonly below: Float64Array;
  private readonly totals: Float64Array;

  constructor(
    private readonly labels: Int32Array,
    private readonly weights: Float64Array,
    private readonly classes: number,
    private readonly minLeaf: number,
    bins: number,
  ) {
    this.cells = new Float64Array(bins * classes);
    this.counts = new Int32Array(bins);
    this.used = new Int32Array(Math.ceil(bins / 32));
    this.usedWords = new Int32Array(Math.ceil(bins / 1024));
    this.totals = new Float64Array(classes);
    this.below = new Float64Array(classes);
    this.shares = new Float64Array(classes);
  }

  /** Starts on a node, and returns its class if it has only one, or else -1. */
  begin(rows: Int32Array, start: number, end: number): number {
    const { labels, weights, totals, shares, classes } = this;
    for (let label = 0; label < classes; label++) totals[label] = 0;
    for (let at = start; at < end; at++) totals[labels[rows[at]]] += weights[rows[at]];
    let weight = 0;
    let present = 0;
    for (let label = 0; label < classes; label++) {
      weight += totals[label];
      if (totals[label] > 0) present++;
    }
    for (let label = 0; label < classes; label++) shares[label] = totals[label] / weight;
    this.weight = weight;
    this.rows = end - start;
    this.feature = this.gain = -1;
    return present === 1 ? labels[rows[start]] : -1;
  }

  /** Tries a feature whose bins are `grid[base + row]`. */
  tryColumn(feature: number, grid: Uint16Array, base: number, rows: Int32Array, start: number, end: number): void {
    const { labels, weights, cells, counts, used, usedWords, classes } = this;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const bin = grid[base + row];
      cells[bin * classes + labels[row]] += weights[row];
      counts[bin]++;
      mark(bin, used, usedWords);
    }
    this.scan(feature);
  }

  /** Tries the features of the node's entries, `found[0..count]`, which start at the feature in `place`. */
  tryEntries(entries: BinnedEntries, place: number, found: Int32Array, count: number, zeroBins: Uint16Array): void {
    const { labels, weights, cells, counts, used, usedWords, classes, below, totals } = this;
    const { features, starts, rows, bins } = entries;
    for (let first = 0, end = 0; first < count; first = end) {
      while (starts[place + 1] <= found[first]) place++;
      let weight = 0;
      for (const stop = starts[place + 1]; end < count && found[end] < stop; end++) weight += weights[rows[found[end]]];
      // One side of a split holds only rows with an entry, and gains at most twice its weight.
      if (2 * weight <= this.gain) continue;
      for (let at = first; at < end; at++) {
        const row = rows[found[at]];
        const bin = bins[found[at]];
        cells[bin * classes + labels[row]] += weights[row];
        below[labels[row]] += weights[row];
        counts[bin]++;
        mark(bin, used, usedWords);
      }
      const zero = zeroBins[features[place]];
      const zeroRows = this.rows - (end - first);
      for (let label = 0; label < classes; label++) {
        if (zeroRows > 0) cells[zero * classes + label] += totals[label] - below[label];
        below[label] = 0;
      }
      counts[zero] += zeroRows;
      if (zeroRows > 0) mark(zero, used, usedWords);
      this.scan(features[place]);
    }
  }

  /** Scores each gap between used bins, and empties the histogram. */
  private scan(feature: number): void {
    const { cells, counts, used, usedWords, below, shares, classes, minLeaf, weight } = this;
    const most = this.rows - minLeaf;
    let { gain } = this;
    let lowWeight = 0;
    let lowRows = 0;
    let lowBin = 0;
    for (let group = 0; group < usedWords.length;) {
      const words = usedWords[group];
      if (words === 0) {
        group++;
        continue;
      }
      const word = 32 * group + lowestBit(words);
      usedWords[group] = words & (words - 1);
      for (let bits = used[word]; bits !== 0; bits &= bits - 1) {
        const bin = 32 * word + lowestBit(bits);
        // The fall in weighted impurity is weight × Σ (low − its expected share)² / (low weight × high weight).
        const product = lowWeight * (weight - lowWeight);
        let spread = 0;
        let added = 0;
        for (let label = 0, at = bin * classes; label < classes; label++, at++) {
          const low = below[label];
          const cell = cells[at];
          const excess = low - lowWeight * shares[label];
          spread += excess * excess;
          below[label] = low + cell;
          added += cell;
          cells[at] = 0;
        }
        if (weight * spread > gain * product && lowRows >= minLeaf && lowRows <= most && product > 0) {
          this.gain = gain = (weight * spread) / product;
          this.feature = feature;
          this.lowBin = lowBin;
          this.highBin = bin;
        }
        lowWeight += added;
        lowRows += counts[bin];
        counts[bin] = 0;
        lowBin = bin;
      }
      used[word] = 0;
    }
    for (let label = 0; label < classes; label++) below[label] = 0;
  }
}

// Runs of characters exactly as they were typed, across words, with case, spacing and punctuation (Kešelj et al. 2003).
// With letters masked (Stamatatos 2017) only the text's layout is left. Both see what normalised n-grams fold away.
import { type SparseMatrix, type Texts, createPacer, defineFeaturizer, wholeNumber } from "@urdu-sa/core";
import { mix32, once } from "@urdu-sa/core/internal";
import * as v from "valibot";

interface Reading {
  readonly longest: number;
  readonly masked: boolean;
}

interface State extends Reading {
  /** Each column's hash bucket, and its inverse document frequency. */
  readonly buckets: Int32Array;
  readonly weights: Float32Array;
}

const BUCKETS = 2 ** 21;

/** Letters and digits become their class. The ranges are spelt out, as Unicode's classes change between releases. */
function mask(text: string): string {
  return text
    .replace(/[a-z]+/g, (run) => "aa".slice(0, run.length))
    .replace(/[A-Z]+/g, (run) => "AA".slice(0, run.length))
    .replace(/[0-9]+/g, (run) => "00".slice(0, run.length))
    .replace(/[\u0621-\u064a\u0671-\u06d3]+/g, (run) => "uu".slice(0, run.length));
}

/** Returns a function that lists a text's distinct buckets. */
function createReader({ longest, masked }: Reading): (text: string) => number[] {
  const lastSeen = new Int32Array(BUCKETS);
  let turn = 0;
  return (text) => {
    const typed = `\u0002${masked ? mask(text) : text}\u0003`;
    const found: number[] = [];
    turn++;
    for (let start = 0; start < typed.length; start++) {
      for (let at = start, hash = 1; at < Math.min(start + longest, typed.length); at++) {
        hash = mix32(hash ^ typed.charCodeAt(at));
        const bucket = hash & (BUCKETS - 1);
        if (lastSeen[bucket] !== turn) found.push(bucket);
        lastSeen[bucket] = turn;
      }
    }
    return found;
  };
}

function createEncoder(state: State): (texts: Texts) => Promise<SparseMatrix> {
  const { buckets, weights } = state;
  const read = createReader(state);
  const columnOf = new Int32Array(BUCKETS).fill(-1);
  buckets.forEach((bucket, column) => (columnOf[bucket] = column));
  return async (texts) => {
    const pace = createPacer();
    const offsets = new Int32Array(texts.length + 1);
    const rows: Int32Array[] = [];
    for (const text of texts) {
      const row = Int32Array.from(
        read(text)
          .map((bucket) => columnOf[bucket])
          .filter((column) => column >= 0),
      ).sort();
      offsets[rows.length + 1] = offsets[rows.length] + row.length;
      if (rows.push(row) % 256 === 0) await pace();
    }
    const [indices, values] = [new Int32Array(offsets[rows.length]), new Float32Array(offsets[rows.length])];
    rows.forEach((row, at) => {
      const length = Math.sqrt(row.reduce((sum, column) => sum + weights[column] ** 2, 0));
      indices.set(row, offsets[at]);
      row.forEach((column, place) => (values[offsets[at] + place] = weights[column] / length));
    });
    return { type: "sparse", rows: rows.length, columns: buckets.length, offsets, indices, values };
  };
}

/** A sparse row of unit length for each text: which runs of typed characters it has, weighted by their rarity. */
export const keystrokes = defineFeaturizer({
  kind: "keystrokes",
  options: v.strictObject({
    /** The longest run of characters. */
    longest: v.optional(wholeNumber(1, 10), 4),
    /** Reads letters and digits only as capital, small, Urdu or digit, and as one or several. */
    masked: v.optional(v.boolean(), false),
    /** The fewest texts that a run must occur in. */
    minCount: v.optional(wholeNumber(1), 3),
  }),
  accepts: ["text"],
  produces: "sparse",
  async fit(texts: Texts, { minCount, ...reading }, { signal }): Promise<{ state: State }> {
    const [read, pace, counts] = [createReader(reading), createPacer(signal), new Int32Array(BUCKETS)];
    for (const [row, text] of texts.entries()) {
      for (const bucket of read(text)) counts[bucket]++;
      if (row % 256 === 0) await pace();
    }
    const kept: number[] = [];
    // Every text has its two edges, so even a handful has columns.
    const least = Math.max(1, Math.min(minCount, texts.length));
    for (let bucket = 0; bucket < BUCKETS; bucket++) if (counts[bucket] >= least) kept.push(bucket);
    const weights = Float32Array.from(kept, (bucket) => Math.log((1 + texts.length) / (1 + counts[bucket])) + 1);
    return { state: { ...reading, buckets: Int32Array.from(kept), weights } };
  },
  transform(state: State) {
    const encoder = once(() => createEncoder(state));
    return { apply: (texts: Texts) => encoder()(texts) };
  },
});

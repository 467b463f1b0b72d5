import { lengthsOf, runsOf } from "../backend/selection.js";
import { type Parameter, type Pass, type Sequences, uniform } from "../blocks/block.js";

/** Rows cut into pieces that a network reads one at a time. All but very long rows are one piece. */
export interface Pieces {
  /** Row r is pieces `offsets[r]` up to `offsets[r + 1]`. */
  readonly offsets: Int32Array;
  /** How many vectors each piece has. */
  readonly lengths: Int32Array;
  read(pieces: Int32Array, pass: Pass): Sequences;
}

/** A network's first layer, which turns one form of rows into vectors. */
export interface Source<I> {
  readonly width: number;
  readonly parameters: readonly Parameter[];
  open(inputs: I): Pieces;
}

const EMBEDDING_LIMIT = 0.05;

export function embedding(height: number, width: number): Parameter {
  return { ...uniform("embedding", [height, width], EMBEDDING_LIMIT), lookedUp: true };
}

/** Cuts rows into windows of at most `window` entries, equal within a row so that none is a stub. */
export function cutIntoWindows(rows: Int32Array, window: number): Omit<Pieces, "read"> & { starts: Int32Array } {
  const { runs: starts, groups: offsets } = runsOf(rows, window);
  lengthsOf(offsets).forEach((count, row) => {
    const size = (rows[row + 1] - rows[row]) / count;
    for (let at = 1; at < count; at++) starts[offsets[row] + at] = rows[row] + Math.round(at * size);
  });
  return { offsets, starts, lengths: lengthsOf(starts).map((length) => Math.max(1, length)) };
}

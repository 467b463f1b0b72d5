// Counts and TF-IDF. A column is a learnt vector times its value; a row is their sum, or their sequence by column.
import { type Matrix, type SparseMatrix, range, toSparse } from "@urdu-sa/core";
import { type Selection, gather, offsetsOf } from "../backend/selection.js";
import { inOrder } from "../blocks/block.js";
import { type Source, cutIntoWindows, embedding } from "./source.js";

export interface SparseSettings {
  readonly type: "sparse";
  readonly dimensions: number;
  readonly window: number;
  /** The columns that training saw, in order. Each has a row in the table, and others are ignored. */
  readonly columns: Int32Array;
  readonly summed: boolean;
  /** What every value is multiplied by. */
  readonly scale: number;
}

/** Gives the vectors that the network reads the size of one word's, whether the values are counts or TF-IDF. */
export function unitScale({ rows, values }: SparseMatrix, summed: boolean): number {
  const squares = values.reduce((sum, value) => sum + value * value, 0);
  return squares > 0 ? Math.sqrt((summed ? rows : values.length) / squares) : 1;
}

export function usedColumns({ columns, indices, values }: SparseMatrix): Int32Array {
  const used = new Uint8Array(columns);
  indices.forEach((column, at) => (used[column] ||= Number(values[at] !== 0)));
  return range(columns).filter((column) => used[column]);
}

/** Each row's known entries as rows of the table, in order. An empty row gets one entry that adds nothing. */
function entriesOf(
  { rows: height, offsets, indices, values }: SparseMatrix,
  places: Int32Array,
  scale: number,
): Required<Selection> {
  const rows = new Int32Array(indices.length + height);
  const weights = new Float32Array(rows.length);
  const ends = new Int32Array(height + 1);
  const valueOf = new Float32Array(places.length);
  for (let row = 0; row < height; row++) {
    let end = ends[row];
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const place = indices[at] < places.length ? places[indices[at]] : -1;
      if (place >= 0 && values[at] !== 0) valueOf[(rows[end++] = place)] = values[at];
    }
    rows.subarray(ends[row], end).sort();
    for (let at = ends[row]; at < end; at++) weights[at] = valueOf[rows[at]] * scale;
    ends[row + 1] = Math.max(end, ends[row] + 1);
  }
  return { offsets: ends, rows, weights };
}

export function sparseSource({ dimensions, window, columns, summed, scale }: SparseSettings): Source<Matrix> {
  const table = embedding(Math.max(1, columns.length), dimensions);
  const places = new Int32Array((columns.at(-1) ?? 0) + 1).fill(-1);
  columns.forEach((column, at) => (places[column] = at));
  return {
    width: dimensions,
    parameters: [table],
    open(inputs) {
      const entries = entriesOf(toSparse(inputs), places, scale);
      const { starts, offsets, lengths } = cutIntoWindows(entries.offsets, summed ? Number.MAX_SAFE_INTEGER : window);
      return {
        offsets,
        lengths: summed ? lengths.map(() => 1) : lengths,
        read(pieces, { lookup }) {
          const texts = offsetsOf(gather(lengths, pieces));
          const rows = new Int32Array(texts[pieces.length]);
          const weights = new Float32Array(rows.length);
          pieces.forEach((piece, at) => {
            rows.set(entries.rows.subarray(starts[piece], starts[piece + 1]), texts[at]);
            weights.set(entries.weights.subarray(starts[piece], starts[piece + 1]), texts[at]);
          });
          if (summed) return inOrder(lookup(table, { offsets: texts, rows, weights }));
          return inOrder(lookup(table, { offsets: range(rows.length + 1), rows, weights }), texts);
        },
      };
    },
  };
}

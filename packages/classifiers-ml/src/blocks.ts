import { type ColumnBlock, type Matrix, OptionError, type SparseMatrix, toSparse } from "@urdu-sa/core";
import * as v from "valibot";

/** The `blocks` option: the names of the column blocks to train on. All columns when left out. */
export const blocksOption = v.optional(v.pipe(v.array(v.string()), v.minLength(1)));

function findBlocks(matrix: Matrix, names: readonly string[]): ColumnBlock[] {
  const blocks = (matrix.type === "sparse" && matrix.blocks) || [];
  const missing = names.find((name) => !blocks.some((block) => block.name === name));
  if (missing === undefined) return blocks.filter((block) => names.includes(block.name));
  const known = blocks.map((block) => block.name).join(", ") || "none";
  throw new OptionError(`blocks names "${missing}", but the features' blocks are: ${known}.`);
}

/** 1 for each column in the named blocks, and 0 for the rest. */
export function blockMask(matrix: Matrix, names: readonly string[] | undefined): Uint8Array {
  const mask = new Uint8Array(matrix.columns);
  if (!names) return mask.fill(1);
  for (const { start, end } of findBlocks(matrix, names)) mask.fill(1, start, end);
  return mask;
}

/** Drops the entries outside the named blocks. Columns keep their numbers, so weights still fit the whole matrix. */
export function selectBlocks(matrix: Matrix, names: readonly string[] | undefined): SparseMatrix {
  const sparse = toSparse(matrix);
  if (!names) return sparse;
  const mask = blockMask(matrix, names);
  const { rows, offsets: from, indices: allIndices, values: allValues } = sparse;
  let size = 0;
  for (let at = 0; at < allIndices.length; at++) size += mask[allIndices[at]];
  const offsets = new Int32Array(rows + 1);
  // Every entry is written and only a kept one advances, so there is one spare place.
  const indices = new Int32Array(size + 1);
  const values = new Float32Array(size + 1);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let at = from[row], end = from[row + 1]; at < end; at++) {
      indices[to] = allIndices[at];
      values[to] = allValues[at];
      to += mask[allIndices[at]];
    }
    offsets[row + 1] = to;
  }
  return { ...sparse, offsets, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}

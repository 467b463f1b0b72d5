// Dropout (Srivastava et al. 2014) zeroes values at random while training, and scales up the rest.
// Spatial dropout (Tompson et al. 2015) zeroes the same channels all along a text.
import * as tf from "@tensorflow/tfjs-core";
import type { Random } from "@urdu-sa/core";
import { pickRows } from "../backend/operations.js";
import { groupCount, owners } from "../backend/selection.js";
import { type Block, inOrder, vectorsOf } from "./block.js";

function randomMask(cells: number, rate: number, random: Random): Float32Array {
  const mask = new Float32Array(cells);
  const kept = 1 / (1 - rate);
  for (let at = 0; at < cells; at++) mask[at] = kept * Number(random.next() >= rate);
  return mask;
}

/** On embeddings, plain dropout gives a word one mask for the whole batch, so that it stays one row. */
export function dropout(width: number, rate: number, spatial: boolean): Block {
  return {
    width,
    apply(input, pass) {
      const { kernels, training } = pass;
      if (!training || rate === 0) return input;
      const height = spatial ? groupCount(input) : input.table.shape[0];
      const mask = kernels.upload(randomMask(height * width, rate, training.random), [height, width]);
      if (!spatial) return { ...input, table: tf.mul(input.table, mask) };
      return inOrder(tf.mul(vectorsOf(input, pass), pickRows(kernels, mask, owners(input))), input.offsets);
    },
  };
}

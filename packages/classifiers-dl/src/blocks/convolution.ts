// Convolutions over words with max pooling (Kim 2014). Each distinct vector is multiplied once by every tap of every
// filter, and a window's response is then a sum of a few rows of that product.
import * as tf from "@tensorflow/tfjs-core";
import { maxOfSums } from "../backend/operations.js";
import { type Selection, runsOf } from "../backend/selection.js";
import { type Block, type Declare, type Projection, inOrder, project, uniform } from "./block.js";
import { activation } from "./dense.js";

export interface ConvolutionSettings {
  readonly widths: readonly number[];
  /** How many filters each width has. */
  readonly filters: number;
  /** How many neighbouring responses give one maximum; the whole text when left out. */
  readonly pool?: number;
}

/** A window around each vector, as rows of the product. Taps beyond the ends of a text add nothing. */
function windows(rows: Int32Array, texts: Int32Array, width: number): Selection {
  const offsets = new Int32Array(rows.length + 1);
  const taps = new Int32Array(rows.length * width);
  for (let text = 0, count = 0; text + 1 < texts.length; text++) {
    for (let at = texts[text]; at < texts[text + 1]; at++) {
      for (let tap = 0, from = at - ((width - 1) >> 1); tap < width; tap++, from++) {
        if (from >= texts[text] && from < texts[text + 1]) taps[count++] = rows[from] * width + tap;
      }
      offsets[at + 1] = count;
    }
  }
  return { offsets, rows: taps.subarray(0, offsets[rows.length]) };
}

export function convolution(declare: Declare, inputWidth: number, settings: ConvolutionSettings): Block {
  const { widths, filters, pool } = settings;
  const limit = (width: number): number => 1 / Math.sqrt(width * inputWidth);
  const banks = widths.map((width, at) =>
    declare(uniform(`filters${at}`, [width * filters, inputWidth], limit(width))),
  );
  // A bias and ReLU keep the order of values, so they can follow the pooling, where there are fewer.
  const relu = activation(declare, widths.length * filters, true, limit(Math.max(...widths)));
  return {
    width: relu.width,
    apply(input, pass) {
      const { kernels } = pass;
      const { runs, groups } = runsOf(input.offsets, pool ?? input.rows.length);
      // A folded table outgrows the processor's cache, so it is kept narrow.
      const cache = input.words && kernels.cache;
      const pooled = widths.map((width, at) => {
        if (cache) {
          const narrow: Projection = (taps) =>
            tf.reshape(cache.narrow(tf.reshape(taps, [-1, filters])), [taps.shape[0], -1]);
          const { table, rows } = project(input, banks[at], pass, true, narrow);
          return cache.maxOfNarrowSums(table, filters, windows(rows, input.offsets, width), runs);
        }
        const { table, rows } = project(input, banks[at], pass, true);
        return maxOfSums(kernels, tf.reshape(table, [-1, filters]), windows(rows, input.offsets, width), runs);
      });
      return relu.apply(inOrder(tf.concat(pooled, 1), groups), pass);
    },
  };
}

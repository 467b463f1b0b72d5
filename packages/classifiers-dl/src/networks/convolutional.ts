// The networks with a convolution. Their default sizes are those of their papers, where the papers give any.
import { wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";
import { defineNetwork } from "./definition.js";
import { dropout, embeddingDropout, hiddenLayers, pooling, poolingOption, recurrentLayers } from "./layers.js";
import { list, rate, size, sizes } from "./options.js";

const widths = (fallback: readonly number[]): ReturnType<typeof list<number>> => list(wholeNumber(1, 32), fallback);

/** A convolution, the maximum over the text, and a hidden layer (Ahmed et al. 2023). */
export const cnn = defineNetwork({
  name: "cnn",
  options: { dimensions: size(50), widths: widths([3]), filters: size(250), hidden: sizes(250, 0), dropout: rate(0.2) },
  layers: (options, input) => [
    embeddingDropout(options, input),
    { block: "convolution", widths: options.widths, filters: options.filters },
    ...hiddenLayers(options.hidden, options.dropout),
  ],
});

/** Convolutions of several widths, whose local maxima an LSTM reads. */
export const cnnLstm = defineNetwork({
  name: "cnn-lstm",
  options: {
    dimensions: size(300),
    subwords: v.optional(wholeNumber(0), 0),
    widths: widths([3, 4, 5]),
    filters: size(256),
    /** How many neighbouring responses make one step of the LSTM. */
    pool: size(2),
    units: sizes(256),
    pooling: poolingOption(["max"]),
  },
  layers: (options, input) => [
    embeddingDropout(options, input),
    { block: "convolution", widths: options.widths, filters: options.filters, pool: options.pool },
    ...recurrentLayers("lstm", options.units, false),
    pooling(options.pooling),
    dropout(options.dropout),
  ],
});

/** LSTM layers, then a convolution over their states (Khushhal et al. 2025). */
export const cLstm = defineNetwork({
  name: "c-lstm",
  options: { units: sizes([128, 64]), widths: widths([3]), filters: size(128) },
  layers: (options, input) => [
    embeddingDropout(options, input),
    ...recurrentLayers("lstm", options.units, false),
    { block: "convolution", widths: options.widths, filters: options.filters },
    dropout(options.dropout),
  ],
});

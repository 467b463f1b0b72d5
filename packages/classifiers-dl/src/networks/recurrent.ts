// The recurrent networks: one or more layers, pooled over the text.
import { wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";
import type { Cell } from "../backend/kernels.js";
import { defineNetwork } from "./definition.js";
import { dropout, embeddingDropout, pooling, poolingOption, recurrentLayers } from "./layers.js";
import { rate, size, sizes } from "./options.js";

const options = { units: sizes(64), pooling: poolingOption(["max", "mean"]) };

function layersOf(cell: Cell, bidirectional: boolean): Parameters<typeof defineNetwork<typeof options>>[0]["layers"] {
  return (given, input) => [
    embeddingDropout(given, input),
    ...recurrentLayers(cell, given.units, bidirectional),
    pooling(given.pooling),
    dropout(given.dropout),
  ];
}

/** Elman's network, with tanh. */
export const rnn = defineNetwork({ name: "rnn", options, layers: layersOf("rnn", false) });

/** An LSTM, read in one direction. */
export const lstm = defineNetwork({ name: "lstm", options, layers: layersOf("lstm", false) });

/** `units: [128, 64]` stacks two layers, and `pooling: ["attention"]` attends (Khushhal et al. 2025). */
export const bilstm = defineNetwork({ name: "bilstm", options, layers: layersOf("lstm", true) });

/** A GRU in each direction, with the sizes of Ahmed et al. 2023. */
export const bigru = defineNetwork({
  name: "bigru",
  options: {
    ...options,
    dimensions: size(300),
    subwords: v.optional(wholeNumber(0), 0),
    units: sizes(80),
    dropout: rate(0.2),
  },
  layers: layersOf("gru", true),
});

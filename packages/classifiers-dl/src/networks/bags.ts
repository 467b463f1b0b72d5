// The networks that ignore word order.
import { defineNetwork } from "./definition.js";
import { dropout, hiddenLayers, pooling, poolingOption } from "./layers.js";
import { rate, sizes } from "./options.js";

/** Pooled word and subword vectors, batch normalisation and a hidden layer (Ahmed et al. 2023). */
export const fasttext = defineNetwork({
  name: "fasttext",
  bag: true,
  options: {
    embeddingDropout: rate(0.25),
    pooling: poolingOption(["max", "mean"]),
    hidden: sizes(64, 0),
    dropout: rate(0.5),
  },
  layers: (options, input) => [
    { block: "spatial-dropout", rate: input === "dense" ? 0 : options.embeddingDropout },
    pooling(options.pooling),
    { block: "batch-norm" },
    ...hiddenLayers(options.hidden, options.dropout),
  ],
});

/** A multi-layer perceptron. Its first layer has `dimensions` units, and `hidden` adds more layers. */
export const ann = defineNetwork({
  name: "ann",
  bag: true,
  options: { hidden: sizes([], 0), dropout: rate(0.5) },
  layers: (options, input) => [
    { block: "pooling", modes: ["bag"] },
    // For tokens and sparse rows, the sum of embeddings is already the first layer's product.
    input === "dense" ? { block: "dense", units: options.dimensions, relu: true } : { block: "relu" },
    dropout(options.dropout),
    ...hiddenLayers(options.hidden, options.dropout),
  ],
});

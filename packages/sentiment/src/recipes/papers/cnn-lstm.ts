// The CNN-LSTM paper on Roman Urdu: skip-gram vectors, convolutions of widths 3, 4 and 5, and an LSTM, with the
// settings of its Tables 7 and 9. docs/papers/cnn-lstm.md gives the reason for each choice.
import { type Catalog, type Learner, type Texts, type TokenRows, chain, pipeline } from "@urdu-sa/core";
import { tokenIds } from "@urdu-sa/embeddings";
import { preprocess } from "@urdu-sa/urdu-text";
import { network } from "./parts.js";

export function cnnLstm(catalog: Catalog): Learner<Texts> {
  const clean = preprocess({
    steps: [
      "drop-markup",
      "drop-addresses",
      "emoji-words",
      "drop-punctuation",
      "squeeze-repeats",
      "repair-spaces",
      "standardize-spelling",
    ],
  });
  return pipeline(
    chain(clean, tokenIds({ maxTokens: 70 })),
    network<TokenRows>(catalog, "cnn-lstm", {
      word2vec: { model: "skip-gram", minCount: 1 },
      dimensions: 300,
      widths: [3, 4, 5],
      filters: 256,
      units: 256,
      pooling: ["last"],
      dropout: 0.3,
      batchSize: 128,
      learningRate: 0.0001,
      // The paper chose its epoch on the test rows. Here a tenth of the training rows chooses it.
      epochs: 50,
      holdOut: 0.1,
      patience: 5,
    }),
  );
}

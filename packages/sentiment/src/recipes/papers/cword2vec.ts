// Khushhal et al. (PeerJ Computer Science 2025): skip-gram vectors of rule-based compounds under a C-LSTM, with the
// settings of its Table 3. docs/papers/cword2vec.md gives the reason for each choice.
import { type Catalog, type Learner, type Texts, type TokenRows, chain, pipeline } from "@urdu-sa/core";
import { tokenIds } from "@urdu-sa/embeddings";
import { preprocess } from "@urdu-sa/urdu-text";
import { network } from "./parts.js";

// The paper keeps every compound, 97,162 of them.
const vocabulary = 200_000;

export function cword2vec(catalog: Catalog): Learner<Texts> {
  return pipeline(
    chain(preprocess({ steps: ["urdu-only"] }), tokenIds({ units: "compounds", vocabulary })),
    network<TokenRows>(catalog, "c-lstm", {
      word2vec: { model: "skip-gram", window: 5, minCount: 1 },
      dimensions: 300,
      vocabulary,
      subwords: 0,
      dropout: 0.2,
      batchSize: 64,
      learningRate: 0.01,
      epochs: 21,
      holdOut: 0,
    }),
  );
}

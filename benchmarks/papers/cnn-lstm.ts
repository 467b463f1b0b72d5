// The tables of the CNN-LSTM paper: its Tables 9 and 10 and its Figures 4 to 7.
import type { Description } from "@urdu-sa/core";
import { type Entry, type Paper, asNetwork, featuresOf, recipeNamed, replacing, setting, yardsticks } from "./paper.js";

const NETWORK = "dl/cnn-lstm";
const BASELINES = { cnn: { widths: [3, 4, 5], filters: 256 }, lstm: { units: 256 }, rnn: { units: 256 }, ann: {} };

export function cnnLstm(): Paper {
  const recipe = recipeNamed("paper:cnn-lstm");
  const changed = (options: object): Description => setting(recipe, NETWORK, options);
  const onBag = (options: object): Description =>
    replacing(changed({ word2vec: undefined }), "token-ids", {
      kind: "ngrams",
      options: { words: [1, 1], repeats: "count", ...options },
    });
  const paper: Entry = { name: "`paper:cnn-lstm`", recipe };
  const corpora = ["uci-roman", "roman-emotions"];
  return {
    tables: {
      peers: {
        title: "The recipe and peers",
        corpora,
        extras: ["epochs"],
        entries: [
          paper,
          {
            name: "Peer: the recipe in gensim and PyTorch",
            peer: "cnn-lstm",
            features: featuresOf(recipe),
            epochs: 50,
          },
          ...yardsticks(),
        ],
      },
      embeddings: {
        title: "What the network reads",
        corpora,
        entries: [
          paper,
          { name: "Counts", recipe: onBag({ idf: false, norm: "none" }) },
          { name: "TF-IDF", recipe: onBag({ idf: true, norm: "l2" }) },
          { name: "Words, with no word2vec", recipe: changed({ word2vec: undefined }) },
          { name: "Your vectors", recipe, vectors: true },
        ],
      },
      networks: {
        title: "Other networks, trained the same way",
        corpora,
        entries: [
          paper,
          ...Object.entries(BASELINES).map(([name, sizes]) => ({
            name,
            recipe: asNetwork(recipe, NETWORK, `dl/${name}`, sizes),
          })),
        ],
      },
      dropout: {
        title: "Dropout",
        corpora,
        entries: [0.3, 0.1, 0.2, 0.4, 0.5, 0.6, 0.7].map((dropout) => ({
          name: `Dropout ${dropout}`,
          recipe: changed({ dropout }),
        })),
      },
      epochs: {
        title: "A fixed number of epochs",
        corpora,
        entries: [
          paper,
          ...[5, 10, 20, 35, 50].map((epochs) => ({
            name: `${epochs} epochs`,
            recipe: changed({ epochs, holdOut: 0 }),
          })),
        ],
      },
    },
    short: [
      "peers --corpus uci-roman --skip gensim",
      "peers --corpus uci-roman --rows 3000",
      "peers --corpus roman-emotions --rows 1000",
      "embeddings --corpus uci-roman --rows 3000 --skip with.no",
      "networks --corpus uci-roman --rows 3000",
    ],
  };
}

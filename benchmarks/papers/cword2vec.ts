// The tables of Khushhal et al. (PeerJ Computer Science 2025): its Table 4, its Figure 3 and its Wilcoxon test.
import type { Description } from "@urdu-sa/core";
import {
  type Entry,
  type Paper,
  type Table,
  asNetwork,
  featuresOf,
  recipeNamed,
  setting,
  yardsticks,
} from "./paper.js";

const NETWORK = "dl/c-lstm";
const UNITS = ["compounds", "bigrams", "trigrams", "words"];

export function cword2vec(): Paper {
  const recipe = recipeNamed("paper:cword2vec");
  const paper: Entry = { name: "`paper:cword2vec`", recipe };
  const corpora = ["sau18-binary"];
  const byUnits = (network: Description, more: Partial<Entry> = {}): Entry[] =>
    UNITS.map((units) => ({ name: units, recipe: setting(network, "token-ids", { units }), ...more }));
  const unitsTable = (title: string, network: Description): Table => ({
    title: `Units under ${title}`,
    corpora,
    extras: ["auc", "wilcoxon"],
    entries: byUnits(network),
  });
  const recurrent = (kind: string, options: object = {}): Description =>
    asNetwork(recipe, NETWORK, kind, { units: [128, 64], dropout: 0.5, ...options });
  return {
    tables: {
      peers: {
        title: "The recipe and peers",
        corpora,
        entries: [
          paper,
          {
            name: "Peer: the recipe in gensim and PyTorch",
            peer: "c-lstm",
            features: featuresOf(recipe),
            epochs: 21,
          },
          { name: "Your vectors", recipe, vectors: true },
          ...yardsticks(),
        ],
      },
      "c-lstm": unitsTable("the C-LSTM", recipe),
      cnn: unitsTable("the CNN", asNetwork(recipe, NETWORK, "dl/cnn")),
      lstm: unitsTable("the LSTM", recurrent("dl/lstm")),
      bilstm: unitsTable("the BiLSTM", recurrent("dl/bilstm")),
      attention: unitsTable("the BiLSTM with attention", recurrent("dl/bilstm", { pooling: ["attention"] })),
      transfer: {
        title: "Trained on sau18-binary, and tested on another corpus",
        corpora: ["indic-sentiment"],
        extras: ["auc", "wilcoxon"],
        entries: byUnits(recipe, { trainOn: corpora }),
      },
    },
    short: ["peers", "c-lstm --epochs 3", "cnn --epochs 3"],
  };
}

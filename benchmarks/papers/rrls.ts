// The tables of the RRLS paper (Scientific Reports 2025): its Tables 2 to 17 and its t-test.
import type { Description } from "@urdu-sa/core";
import {
  type Entry,
  type Paper,
  partOf,
  preprocessingOf,
  recipeNamed,
  replacing,
  setting,
  yardsticks,
} from "./paper.js";

const LEARNERS = [
  ...["linear-svm", "logistic-regression", "random-forest"],
  ...["multinomial-bayes", "bernoulli-bayes", "decision-tree"],
];

const TRANSFORMERS = {
  "Multilingual BERT": "google-bert/bert-base-multilingual-cased",
  "XLM-RoBERTa": "FacebookAI/xlm-roberta-base",
};

export function rrls(): Paper {
  const recipe = recipeNamed("paper:rrls");
  const clean = partOf(recipe, "preprocess");
  const instead = (learner: Description): Description => replacing(recipe, "smote", learner);
  const onCounts = (given: Description): Description => setting(given, "ngrams", { idf: false, norm: "none" });
  const network = (name: string): Description => ({
    kind: "pipeline",
    options: { features: clean, learner: recipeNamed(name) },
  });
  const paper: Entry = { name: "`paper:rrls`", recipe };
  const plain: Entry = { name: "Without SMOTE", recipe: instead(partOf(recipe, "stacking")) };
  const svm: Entry = { name: "linear-svm", recipe: instead({ kind: "linear-svm" }) };
  const transformers = Object.entries(TRANSFORMERS).map(([name, model]) => ({
    name: `${name}, fine-tuned`,
    recipe: { kind: "dl/fine-tuned", options: { model, epochs: 3 } },
  }));
  const corpora = ["sau18-binary", "urdu-tweets", "fake-news"];

  return {
    tables: {
      stack: {
        title: "The stack, SMOTE and peers",
        corpora,
        extras: ["t-test"],
        entries: [
          paper,
          plain,
          svm,
          { name: "linear-svm with SMOTE", recipe: replacing(recipe, "stacking", { kind: "linear-svm" }) },
          {
            name: "Peer: the recipe in scikit-learn and PyTorch",
            peer: "rrls",
            features: preprocessingOf(recipe),
            epochs: 20,
          },
          ...yardsticks(),
        ],
      },
      learners: {
        title: "Each learner, on TF-IDF and on counts",
        corpora,
        entries: [
          paper,
          ...LEARNERS.map((kind) => ({ name: `${kind}, TF-IDF`, recipe: instead({ kind }) })),
          ...LEARNERS.map((kind) => ({ name: `${kind}, counts`, recipe: onCounts(instead({ kind })) })),
        ],
      },
      networks: {
        title: "Networks",
        corpora,
        entries: [paper, ...["rnn", "cnn", "lstm", "bilstm"].map((name) => ({ name, recipe: network(name) }))],
      },
      folds: {
        title: "Five folds, with the transformers",
        corpora: ["fake-news"],
        extras: ["t-test"],
        entries: [paper, plain, svm, ...transformers].map((entry) => ({ ...entry, folds: 5 })),
      },
      transformers: {
        title: "Transformers",
        corpora,
        entries: [paper, ...transformers],
      },
    },
    short: ["stack", "learners", "networks --corpus urdu-tweets"],
  };
}

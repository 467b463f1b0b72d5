// RRLS (Scientific Reports 2025): a recurrent network reads the classes that a forest, a logistic regression and an SVM
// choose from TF-IDF. docs/papers/rrls.md gives the reason for each choice.
import { linearSvm, logisticRegression, randomForest, smote } from "@urdu-sa/classifiers-ml";
import {
  type Catalog,
  type DenseMatrix,
  type Learner,
  type SparseMatrix,
  type Texts,
  chain,
  pipeline,
} from "@urdu-sa/core";
import { stacking } from "@urdu-sa/ensemble-mle";
import { preprocess } from "@urdu-sa/urdu-text";
import { network, wordTfIdf } from "./parts.js";

export function rrls(catalog: Catalog): Learner<Texts> {
  const clean = preprocess({
    steps: ["lemmatize", "drop-addresses", "drop-numbers", "drop-punctuation", "stop-words"],
  });
  const stack = stacking<SparseMatrix>({
    members: [randomForest(), logisticRegression(), linearSvm()],
    top: network<DenseMatrix>(catalog, "rnn", {}),
    inputs: "hard",
    refit: true,
    // The network stays on top even where it loses to a member, as the paper has nothing to put in its place.
    guard: false,
  });
  return pipeline(chain(clean, wordTfIdf()), smote({ learner: stack }));
}

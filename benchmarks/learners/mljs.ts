// The ml.js counterpart of each learner. They take dense rows only, so they run on tier inputs.
import { createRequire } from "node:module";
import * as ours from "@urdu-sa/classifiers-ml";
import type { Learner, Matrix } from "@urdu-sa/core";

interface Model {
  train(rows: unknown, labels: unknown): void;
  predict(rows: unknown): number[];
}
type Maker = new (options?: object) => Model;

const require = createRequire(import.meta.url);
const { DecisionTreeClassifier } = require("ml-cart") as Record<string, Maker>;
const { GaussianNB, MultinomialNB } = require("ml-naivebayes") as Record<string, Maker>;

export interface Rival {
  readonly name: string;
  readonly learner: Learner<Matrix>;
  readonly library: string;
  /** The library's model, or our adapter of it. */
  readonly rival: (() => Model) | Learner<Matrix>;
  /** For a library whose time grows with the square of the rows. */
  readonly rows?: number;
}

export const RIVALS: readonly Rival[] = [
  {
    name: "multinomialBayes",
    learner: ours.multinomialBayes(),
    library: "ml-naivebayes",
    rival: () => new MultinomialNB(),
  },
  { name: "gaussianBayes", learner: ours.gaussianBayes(), library: "ml-naivebayes", rival: () => new GaussianNB() },
  {
    name: "logisticRegression",
    learner: ours.logisticRegression(),
    library: "ml-logistic-regression, 500 steps",
    rival: ours.mlLogisticRegression(),
  },
  {
    name: "linearSvm",
    learner: ours.linearSvm(),
    library: "libsvm-js, linear kernel",
    rival: ours.kernelSvm({ kernel: "linear" }),
  },
  {
    name: "decisionTree",
    learner: ours.decisionTree(),
    library: "ml-cart",
    rival: () => new DecisionTreeClassifier(),
    rows: 1000,
  },
  {
    name: "randomForest, 5 trees",
    learner: ours.randomForest({ trees: 5 }),
    library: "ml-random-forest",
    rival: ours.mlRandomForest({ trees: 5 }),
    rows: 1000,
  },
];

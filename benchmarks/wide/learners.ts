import * as ml from "@urdu-sa/classifiers-ml";
import type { Learner, Matrix } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";
import { bagging, voting } from "@urdu-sa/ensemble-mle";
import { type Feature, labelsOf, textsOf } from "./feature.js";
import { CLASSES } from "./shapes.js";

/** Each learner trains on the rows' words, then predicts them. */
function learners(name: string, size: number, make: () => Learner<Matrix>[]): Feature {
  return {
    name,
    size,
    shapes: CLASSES,
    async prepare(rows) {
      const names = [...new Set(labelsOf(rows))];
      const { outputs } = await ngrams({ words: [1, 2], norm: "l2" }).fit(textsOf(rows));
      const labels = Int32Array.from(rows, ({ label }) => names.indexOf(label));
      return async () => {
        for (const learner of make())
          await (await learner.fit({ inputs: outputs, labels, classes: names.length })).predict(outputs);
      };
    },
  };
}

export const LEARNERS: Feature[] = [
  learners("the four Bayes learners", 2000, () => [
    ml.multinomialBayes(),
    ml.complementBayes(),
    ml.bernoulliBayes(),
    ml.gaussianBayes(),
  ]),
  learners("both SVMs and logistic regression", 500, () => [ml.linearSvm(), ml.nbsvm(), ml.logisticRegression()]),
  learners("a tree, a forest and boosting", 300, () => [
    ml.decisionTree(),
    ml.randomForest({ trees: 10 }),
    ml.gradientBoosting({ rounds: 10 }),
  ]),
  learners("voting, bagging and calibration", 500, () => [
    voting({ members: [ml.multinomialBayes(), ml.complementBayes()] }),
    bagging({ learner: ml.multinomialBayes() }),
    ml.calibrated({ learner: ml.multinomialBayes() }),
  ]),
  learners("`smote`", 500, () => [ml.smote({ learner: ml.multinomialBayes() })]),
];

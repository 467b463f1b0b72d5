import { range, subset } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { describe, test } from "vitest";
import * as ml from "./index.js";

const sparse = sampleRows("sparse");
const samples = {
  dense: sampleRows("dense"),
  sparse,
  wide: { ...sparse, inputs: { ...sparse.inputs, columns: 2000 } },
};

const learners = [
  ml.multinomialBayes(),
  ml.complementBayes(),
  ml.logisticRegression(),
  ml.logisticRegression({ classWeight: "balanced" }),
  ml.linearSvm(),
  ml.nbsvm(),
  ml.bernoulliBayes(),
  ml.gaussianBayes(),
  ml.decisionTree(),
  ml.randomForest({ trees: 10 }),
  ml.gradientBoosting({ rounds: 10 }),
  ml.calibrated({ learner: ml.complementBayes() }),
  ml.calibrated({ learner: ml.multinomialBayes(), method: "sigmoid" }),
  ml.calibrated({ learner: ml.decisionTree(), method: "isotonic" }),
];

const adapters = [ml.kernelSvm(), ml.mlLogisticRegression({ steps: 20 }), ml.mlRandomForest({ trees: 3 })];

const resamplers = [
  ml.smote({ learner: ml.logisticRegression() }),
  ml.smote({ learner: ml.calibrated({ learner: ml.multinomialBayes() }) }),
  ml.resampled({ learner: ml.multinomialBayes() }),
  ml.resampled({ learner: ml.multinomialBayes(), method: "under" }),
];

function conforms(learner, form, data) {
  describe(`${JSON.stringify(learner.description)} on ${form} rows`, () => {
    for (const { name, run } of conformanceChecks(learner, data, [ml.plugin])) test(name, run);
  });
}

for (const [form, data] of Object.entries(samples)) {
  const uneven = subset(
    data,
    range(90).filter((row) => row % 3 !== 2 || row < 45),
  );
  for (const learner of learners) conforms(learner, form, data);
  for (const learner of resamplers) conforms(learner, form, uneven);
  if (form !== "wide") for (const learner of adapters) conforms(learner, form, data);
}

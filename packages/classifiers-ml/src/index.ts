import type { Plugin } from "@urdu-sa/core";
import { kernelSvm } from "./adapters/kernel-svm.js";
import { mlLogisticRegression } from "./adapters/ml-logistic-regression.js";
import { mlRandomForest } from "./adapters/ml-random-forest.js";
import { bernoulliBayes } from "./bayes/bernoulli.js";
import { gaussianBayes } from "./bayes/gaussian.js";
import { complementBayes, multinomialBayes } from "./bayes/multinomial.js";
import { calibratedKind } from "./calibration/calibrated.js";
import { quantizedKind } from "./compact/quantized.js";
import { logisticRegression } from "./logistic/logistic-regression.js";
import { resampledKind } from "./resampling/random.js";
import { smoteKind } from "./resampling/smote.js";
import { linearSvm, nbsvm } from "./svm/index.js";
import { gradientBoosting } from "./trees/gradient-boosting.js";
import { decisionTree, randomForest } from "./trees/random-forest.js";

export { type CalibratedOptions, calibrated } from "./calibration/calibrated.js";
export { type ResampledOptions, resampled } from "./resampling/random.js";
export { type SmoteOptions, smote } from "./resampling/smote.js";
export {
  bernoulliBayes,
  complementBayes,
  decisionTree,
  gaussianBayes,
  gradientBoosting,
  kernelSvm,
  linearSvm,
  logisticRegression,
  mlLogisticRegression,
  mlRandomForest,
  multinomialBayes,
  nbsvm,
  randomForest,
};

/** This package's kinds, for `createCatalog`. `train` and `loadModel` have them already. */
export const plugin: Plugin = {
  kinds: [
    bernoulliBayes,
    calibratedKind,
    complementBayes,
    decisionTree,
    gaussianBayes,
    gradientBoosting,
    kernelSvm,
    linearSvm,
    logisticRegression,
    mlLogisticRegression,
    mlRandomForest,
    multinomialBayes,
    nbsvm,
    randomForest,
    quantizedKind,
    resampledKind,
    smoteKind,
  ],
};

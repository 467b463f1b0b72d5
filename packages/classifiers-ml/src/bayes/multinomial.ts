// Multinomial naive Bayes scores a class by how likely it makes the terms. Complement Bayes (Rennie et al., 2003)
// scores it by how unlikely all the other classes make them, which suits classes of uneven size.
import { classWeightOption, defineLearner, linearClassifier } from "@urdu-sa/core";
import type { Factory, Learner, LinearModel, Matrix } from "@urdu-sa/core";
import * as v from "valibot";
import { blocksOption } from "../blocks.js";
import { alphaOption } from "./alpha.js";
import { countLearner } from "./count-learner.js";

const options = v.strictObject({
  alpha: alphaOption,
  classWeight: classWeightOption,
  blocks: blocksOption,
});

function countBayes(model: "multinomial" | "complement"): Factory<typeof options, Learner<Matrix>> {
  return defineLearner<Matrix, LinearModel, typeof options>({
    kind: `${model}-bayes`,
    options,
    accepts: ["sparse", "dense"],
    checksEntries: true,
    ...countLearner(model),
    // Balanced weights come from the labels, so they differ by fold and the folds cannot share counts.
    offers: ({ classWeight }) => (typeof classWeight === "string" ? { crossFit: undefined } : {}),
    classifier: linearClassifier,
  });
}

/** Naive Bayes on counts or TF-IDF. */
export const multinomialBayes = countBayes("multinomial");
/** Naive Bayes that learns each class from all the others' counts, for classes of uneven size. */
export const complementBayes = countBayes("complement");

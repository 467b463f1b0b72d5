import { type Texts, type TrainingSet, defineLearner, positiveNumber, wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";
import { rate } from "../networks/options.js";
import { trainingEntries } from "../training/options.js";
import type { FineTunedState } from "./fine-tuning.js";
import { createHolder } from "../runtime/holder.js";
import { baseEntries } from "./options.js";

const options = v.strictObject({
  ...baseEntries,
  /** How many of the top layers are trained. The embeddings never are. */
  layers: v.optional(v.union([wholeNumber(1), v.literal("all")]), 2),
  dropout: rate(0.1),
  ...trainingEntries,
  epochs: v.optional(wholeNumber(1, 10_000), 3),
  batchSize: v.optional(wholeNumber(1, 65_536), 32),
  /** The peak, after a tenth of the steps. 0.001 when left out, or less for more or wider layers. */
  learningRate: v.optional(positiveNumber()),
});

export type FineTuningOptions = v.InferOutput<typeof options>;

/** A BERT, DistilBERT or XLM-R encoder whose top layers are trained, with an output layer, on your rows. */
export const fineTuned = defineLearner({
  kind: "dl/fine-tuned",
  options,
  accepts: ["text"],
  fit: async (data: TrainingSet<Texts>, given, context): Promise<FineTunedState> =>
    (await (await import("./fine-tuning.js")).fineTune(data, undefined, given, context)).state,
  crossFit: async (data, folds, given, context) =>
    (await import("./fine-tuning.js")).fineTune(data, folds, given, context),
  classifier(state, classes) {
    const { use, dispose } = createHolder(async () => (await import("./fine-tuning.js")).openTuned(state, classes));
    return { predict: (texts) => use(({ predict }) => predict(texts)), dispose };
  },
});

import { classWeightOption, numberBetween, positiveNumber, wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";

export const trainingEntries = {
  /** The most passes over the rows. Early stopping may end sooner. */
  epochs: v.optional(wholeNumber(1, 10_000), 20),
  /** 64 when left out, or less for under 1,024 rows. */
  batchSize: v.optional(wholeNumber(1, 65_536)),
  learningRate: v.optional(positiveNumber(), 0.001),
  /** The largest norm of a step's whole gradient. 0 turns clipping off. */
  clipNorm: v.optional(numberBetween(0, 1e9), 5),
  /** The share of rows that choose the best epoch. 0 trains on all rows for all epochs. */
  holdOut: v.optional(numberBetween(0, 0.5), 0.1),
  /** How many epochs without a lower held-out loss end the training. 2 when left out, or more for few rows. */
  patience: v.optional(wholeNumber(1)),
  classWeight: classWeightOption,
};

export type TrainingOptions = v.InferOutput<v.StrictObjectSchema<typeof trainingEntries, undefined>>;

import { type Behaviour, type Classifier, type Input, type TrainingSet, numberBetween } from "@urdu-sa/core";
import * as v from "valibot";
import { trainingWeights } from "../classes.js";

/** The size that a small class should have, as a share of a large one's. */
export const ratioOption = v.optional(v.pipe(numberBetween(0, 1), v.gtValue(0)), 1);

export interface Wrapped {
  readonly classifier: Classifier<Input>;
}

/** Resampling happens in `fit` alone, so what is left is the inner classifier. */
export function unwrap({ classifier: { predict, linear, votes, scores } }: Wrapped): Behaviour<Input> {
  return { predict, linear, votes, scores };
}

/** Each class's rows of weight above 0, leaving out the classes that have none. */
export function rowsByClass(data: TrainingSet<Input>): number[][] {
  const rows = Array.from({ length: data.classes }, (): number[] => []);
  trainingWeights(data).forEach((weight, row) => weight > 0 && rows[data.labels[row]].push(row));
  return rows.filter((members) => members.length > 0);
}

/** The size to which small classes grow. */
export function grownSize(classes: readonly number[][], ratio: number): number {
  return Math.round(ratio * classes.reduce((most, rows) => Math.max(most, rows.length), 0));
}

// What a tier reads of the voters below it: their centred log-probabilities, their probabilities, or their choices.
import { type DenseMatrix, type Matrix, argmaxRows, joinColumns, toSparse, zeros } from "@urdu-sa/core";
import * as v from "valibot";

export const tierInputsOption = v.picklist(["logits", "soft", "hard"]);
export type TierInputs = v.InferOutput<typeof tierInputsOption>;

export interface Answers {
  readonly probabilities: DenseMatrix;
  /** Whether a linear model answered. Its logits are its scores however large, so that it can be merged. */
  readonly linear: boolean;
  /** A linear model's scores, where they are at hand. */
  readonly scores?: DenseMatrix;
}

/** Trees and hard votes answer exactly 0, whose logarithm would drown every other voter. */
const LEAST_PROBABILITY = 1e-6;

/** Subtracts each row's mean, in place. */
function centreRows(matrix: DenseMatrix): DenseMatrix {
  const { columns, values } = matrix;
  for (let start = 0; start < values.length; start += columns) {
    let sum = 0;
    for (let at = start; at < start + columns; at++) sum += values[at];
    for (let at = start; at < start + columns; at++) values[at] -= sum / columns;
  }
  return matrix;
}

function logits({ probabilities, linear, scores }: Answers): DenseMatrix {
  if (scores) return centreRows({ ...scores, values: scores.values.slice() });
  const least = linear ? Number.MIN_VALUE : LEAST_PROBABILITY;
  const values = probabilities.values.slice();
  for (let at = 0; at < values.length; at++) values[at] = Math.log(Math.max(values[at], least));
  return centreRows({ ...probabilities, values });
}

function choices({ probabilities }: Answers): DenseMatrix {
  const chosen = zeros(probabilities.rows, probabilities.columns);
  argmaxRows(probabilities).forEach((label, row) => (chosen.values[row * chosen.columns + label] = 1));
  return chosen;
}

const READERS: Record<TierInputs, (answers: Answers) => DenseMatrix> = {
  logits,
  soft: ({ probabilities }) => probabilities,
  hard: choices,
};

export interface Reading {
  readonly inputs: TierInputs;
  /** Set for a tier learner that takes only sparse rows. */
  readonly sparse?: boolean;
}

/** The voters' answers side by side, a column for each voter and class. */
export function tierRows(answers: readonly Answers[], { inputs, sparse }: Reading): Matrix {
  const rows = joinColumns(answers.map(READERS[inputs]));
  return sparse ? toSparse(rows) : rows;
}

// What a tier reads of the voters below it: their centred log-probabilities, their probabilities, or their choices.
import { type DenseMatrix, type Matrix, argmaxRows, toSparse, zeros } from "@urdu-sa/core";
import { joinColumns } from "@urdu-sa/core/internal";
import * as v from "valibot";

export const tierInputsOption = v.picklist(["logits", "soft", "hard"]);
/** What a tier reads from those below: centred log-probabilities, probabilities, or choices. */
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

/** Subtracts each row's mean, in place. Ignored columns do not count, and become 0. */
export function centreRows(matrix: DenseMatrix, ignored: readonly number[] = []): DenseMatrix {
  const { columns, values } = matrix;
  const counted = new Float64Array(columns).fill(1);
  for (const column of ignored) counted[column] = 0;
  const count = Math.max(1, columns - ignored.length);
  for (let start = 0; start < values.length; start += columns) {
    let sum = 0;
    for (let c = 0; c < columns; c++) sum += counted[c] * values[start + c];
    for (let c = 0; c < columns; c++) values[start + c] = counted[c] * (values[start + c] - sum / count);
  }
  return matrix;
}

function logits({ probabilities, linear, scores }: Answers, ignored?: readonly number[]): DenseMatrix {
  const values = (scores ?? probabilities).values.slice();
  const least = linear ? Number.MIN_VALUE : LEAST_PROBABILITY;
  if (!scores) for (let at = 0; at < values.length; at++) values[at] = Math.log(Math.max(values[at], least));
  return centreRows({ ...probabilities, values }, ignored);
}

function choices({ probabilities }: Answers): DenseMatrix {
  const chosen = zeros(probabilities.rows, probabilities.columns);
  argmaxRows(probabilities).forEach((label, row) => (chosen.values[row * chosen.columns + label] = 1));
  return chosen;
}

const READERS: Record<TierInputs, (answers: Answers, ignored?: readonly number[]) => DenseMatrix> = {
  logits,
  soft: ({ probabilities }) => probabilities,
  hard: choices,
};

export interface Reading {
  readonly inputs: TierInputs;
  /** Set for a tier learner that takes only sparse rows. */
  readonly sparse?: boolean;
  /** Classes whose logits are read as 0. A voter that never saw a class gives it a score far off every scale. */
  readonly ignored?: readonly number[];
}

/** The voters' answers side by side, a column for each voter and class. */
export function tierRows(answers: readonly Answers[], { inputs, sparse, ignored }: Reading): Matrix {
  const rows = joinColumns(answers.map((answer) => READERS[inputs](answer, ignored)));
  return sparse ? toSparse(rows) : rows;
}

import * as v from "valibot";
import { InputError, OptionError } from "./errors.js";
import { type Input, rowCount, takeRows } from "./inputs.js";

/** Labelled rows, as `fit` takes them. */
export interface TrainingSet<I extends Input> {
  readonly inputs: I;
  /** Each row's class, from 0 to `classes - 1`. A class may have no rows, as happens in a fold. */
  readonly labels: Int32Array;
  readonly classes: number;
  /** How much each row counts; 1 when left out. */
  readonly weights?: Float64Array;
  /** Rows with the same number, such as near-duplicates, are never split between training and held-out rows. */
  readonly groups?: Int32Array;
}

/** A copy of the given rows, with their labels, weights and groups. */
export function subset<I extends Input>(data: TrainingSet<I>, rows: Int32Array): TrainingSet<I> {
  const { labels, weights, groups } = data;
  return {
    inputs: takeRows(data.inputs, rows),
    labels: rows.map((row) => labels[row]),
    classes: data.classes,
    weights: weights && Float64Array.from(rows, (row) => weights[row]),
    groups: groups && rows.map((row) => groups[row]),
  };
}

export function checkTrainingSet({ inputs, labels, classes, weights, groups }: TrainingSet<Input>): void {
  const rows = rowCount(inputs);
  if (rows === 0) throw new InputError("There are no rows to train on.");
  if (!Number.isInteger(classes) || classes < 2) {
    throw new InputError(`Training needs 2 or more classes, but was given ${classes}.`);
  }
  for (const [name, column] of Object.entries({ labels, weights, groups })) {
    if (column && column.length !== rows) throw new InputError(`There are ${rows} rows, but ${column.length} ${name}.`);
  }
  for (let row = 0; row < rows; row++) {
    if (!(Number.isInteger(labels[row]) && labels[row] >= 0 && labels[row] < classes)) {
      throw new InputError(`Row ${row} has label ${labels[row]}, but labels run from 0 to ${classes - 1}.`);
    }
    if (weights && !(weights[row] >= 0 && weights[row] < Infinity)) {
      throw new InputError(`Row ${row} has weight ${weights[row]}, but weights must be finite and 0 or more.`);
    }
  }
}

/** The rows in each class, or their total weight. */
export function classTotals(labels: Int32Array, classes: number, weights?: Float64Array): Float64Array {
  const totals = new Float64Array(classes);
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights ? weights[row] : 1;
  return totals;
}

/**
 * The `classWeight` option. `"balanced"` makes every class count the same. `"lifted"` raises each class that has less than
 * an even share by the square root of its shortfall, and leaves the others. An array gives a weight for each.
 */
export const classWeightOption = v.optional(
  v.union([v.picklist(["balanced", "lifted"]), v.array(v.pipe(v.number(), v.finite(), v.minValue(0)))]),
);
/** `"balanced"`, `"lifted"`, or a weight for each class. See `classWeightOption`. */
export type ClassWeight = v.InferOutput<typeof classWeightOption>;

/** Each row's own weight times its class's weight, in a new array. */
export function rowWeights(data: Omit<TrainingSet<Input>, "inputs">, classWeight?: ClassWeight): Float64Array {
  const { labels, classes } = data;
  const weights = data.weights ? Float64Array.from(data.weights) : new Float64Array(labels.length).fill(1);
  if (!classWeight) return weights;
  let factors: ArrayLike<number>;
  if (typeof classWeight === "string") {
    const totals = classTotals(labels, classes, weights);
    const share = totals.reduce((sum, total) => sum + total) / totals.filter((total) => total > 0).length;
    const shortfalls = totals.map((total) => (total > 0 ? share / total : 0));
    factors = classWeight === "balanced" ? shortfalls : shortfalls.map((ratio) => Math.sqrt(Math.max(1, ratio)));
  } else if (classWeight.length === classes) factors = classWeight;
  else throw new OptionError(`classWeight needs ${classes} weights, one a class, but has ${classWeight.length}.`);
  return weights.map((weight, row) => weight * factors[labels[row]]);
}

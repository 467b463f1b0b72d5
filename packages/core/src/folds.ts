// Stratified folds over groups. Largest groups first, each goes to the fold that has least of the group's classes.
import { InputError, OptionError } from "./errors.js";
import { createRandom, range } from "./random.js";
import { classTotals } from "./training-set.js";

/** Rows dealt into folds. */
export interface Folds {
  readonly count: number;
  /** The fold in which each row is held out. */
  readonly assignment: Int32Array;
}

/** Row numbers to train on, and to predict. */
export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

interface LabelledRows {
  readonly labels: Int32Array;
  readonly classes: number;
  readonly groups?: Int32Array;
}

function rowsByGroup({ labels, groups = range(labels.length) }: LabelledRows): number[][] {
  const rows = new Map<number, number[]>();
  groups.forEach((group, row) => rows.get(group)?.push(row) ?? rows.set(group, [row]));
  return [...rows.values()];
}

/** No fold is empty: with fewer groups than `count`, there is one fold a group. */
export function stratifiedFolds(data: LabelledRows, count: number, seed: number): Folds {
  if (!Number.isInteger(count) || count < 2) throw new OptionError(`folds must be 2 or more, but is ${count}.`);
  const { labels, classes } = data;
  const groups = createRandom(seed).shuffle(rowsByGroup(data));
  if (groups.length < 2) throw new InputError("Rows cannot be held out, because they are all copies of one row.");
  groups.sort((a, b) => b.length - a.length);
  count = Math.min(count, groups.length);

  const totals = classTotals(labels, classes);
  const shares = new Float64Array(count * classes);
  const sizes = new Int32Array(count);
  const assignment = new Int32Array(labels.length);
  for (const rows of groups) {
    let best = 0;
    let least = Infinity;
    for (let fold = 0; fold < count; fold++) {
      let load = 0;
      for (const row of rows) load += shares[fold * classes + labels[row]];
      if (load < least || (load === least && sizes[fold] < sizes[best])) {
        best = fold;
        least = load;
      }
    }
    sizes[best] += rows.length;
    for (const row of rows) {
      assignment[row] = best;
      shares[best * classes + labels[row]] += 1 / totals[labels[row]];
    }
  }
  return { count, assignment };
}

/** The rows that train, and those held out, in one fold. */
export function foldSplit({ assignment }: Folds, fold: number): Split {
  const rows = range(assignment.length);
  return {
    train: rows.filter((row) => assignment[row] !== fold),
    test: rows.filter((row) => assignment[row] === fold),
  };
}

// Rows reduced to what scores need of them. Rows with the same truth and the same answers are one pattern, so a
// resample costs one draw a group and one sum a pattern, however many systems are scored on it.
import { range } from "@urdu-sa/core";
import { averagesOf } from "./averages.js";
import type { Groups } from "./bootstrap.js";
import type { Tally } from "./confusion.js";
import { type Label, type Predictions, codeLabels, sharedLength } from "./labels.js";
import { type LabelSets, type PredictedSets, codeSets } from "./multi-label.js";

/** One label a row, or an array of labels a row. */
export type Truths<L extends Label> = ArrayLike<L> | LabelSets<L>;
/** Predictions of one label a row, or of several. */
export type Answers<L extends Label> = Predictions<L> | PredictedSets<L>;

export const METRICS = ["accuracy", "macroF1", "microF1", "weightedF1"] as const;
/** The name of a score that can be tested. */
export type Metric = (typeof METRICS)[number];

/** How one column of answers did on some rows. */
export interface Result {
  readonly rows: number;
  readonly exact: number;
  readonly classes: readonly Tally[];
}

export interface Scoreboard<L extends Label> {
  readonly labels: readonly L[];
  /** Whether two columns answered a row differently, in a way that the metric can see. */
  differ(metric: Metric, first: number, second: number, row: number): boolean;
  /** Each column's result on the rows of the drawn groups; on every row when none are given. */
  results(drawn?: Int32Array): Result[];
}

/** Each cell is a position in `sets`, which holds each distinct answer once. */
interface Cells<L extends Label> {
  readonly labels: readonly L[];
  readonly columns: readonly Int32Array[];
  readonly sets: readonly (readonly number[])[];
}

function numberer(): (key: string) => number {
  const ids = new Map<string, number>();
  return (key) => ids.get(key) ?? ids.set(key, ids.size).size - 1;
}

function readCells<L extends Label>(named: Record<string, Answers<L>>): Cells<L> {
  if (!Array.isArray(named.actual[0])) {
    const coded = codeLabels(named as Record<string, Predictions<L>>);
    return { ...coded, sets: [...coded.labels.map((_, at) => [at]), []] };
  }
  const { labels, columns } = codeSets(named as Record<string, PredictedSets<L>>);
  const idOf = numberer();
  const sets: number[][] = [];
  const cell = (set: ReadonlySet<number> | null): number => {
    const members = [...(set ?? [])].sort((a, b) => a - b);
    const id = idOf(set ? members.join() : "unanswered");
    sets[id] = members;
    return id;
  };
  return { labels, sets, columns: columns.map((column) => Int32Array.from(column, cell)) };
}

function addDrawn(weights: Int32Array, drawn: Int32Array, offsets: Int32Array, patterns: Int32Array): void {
  for (let draw = 0; draw < drawn.length; draw++) {
    const end = offsets[drawn[draw] + 1];
    for (let at = offsets[drawn[draw]]; at < end; at++) weights[patterns[at]]++;
  }
}

export function createScoreboard<L extends Label>(
  named: { readonly actual: Truths<L> } & Record<string, Answers<L>>,
  groups: Groups,
): Scoreboard<L> {
  sharedLength(named);
  const { labels, columns, sets } = readCells(named);
  const [truth, ...answers] = columns;
  const patternOf = numberer();
  const examples: number[] = [];
  const patterns = groups.rows.map((row) => {
    const pattern = patternOf(columns.map((column) => column[row]).join());
    examples[pattern] = row;
    return pattern;
  });

  // Within one column, patterns fall into still fewer pairs of a truth and an answer.
  const scorers = answers.map((column) => {
    const pairOf = numberer();
    const pairs: { actual: readonly number[]; predicted: readonly number[]; exact: boolean }[] = [];
    const pairAt = Int32Array.from(examples, (row) => {
      const pair = pairOf(`${truth[row]} ${column[row]}`);
      pairs[pair] = { actual: sets[truth[row]], predicted: sets[column[row]], exact: truth[row] === column[row] };
      return pair;
    });
    return (weights: Int32Array): Result => {
      const counts = new Int32Array(pairs.length);
      for (let pattern = 0; pattern < weights.length; pattern++) counts[pairAt[pattern]] += weights[pattern];
      const result = { rows: 0, exact: 0, classes: labels.map(() => ({ hits: 0, predicted: 0, support: 0 })) };
      pairs.forEach(({ actual, predicted, exact }, pair) => {
        result.rows += counts[pair];
        if (exact) result.exact += counts[pair];
        for (const label of actual) result.classes[label].support += counts[pair];
        for (const label of predicted) {
          result.classes[label].predicted += counts[pair];
          if (actual.includes(label)) result.classes[label].hits += counts[pair];
        }
      });
      return result;
    };
  });

  return {
    labels,
    differ(metric, first, second, row) {
      const [a, b] = [answers[first][row], answers[second][row]];
      return a !== b && (metric !== "accuracy" || a === truth[row] || b === truth[row]);
    },
    results(drawn = range(groups.count)) {
      const weights = new Int32Array(examples.length);
      addDrawn(weights, drawn, groups.offsets, patterns);
      return scorers.map((score) => score(weights));
    },
  };
}

const AVERAGES = { macroF1: "macro", microF1: "micro", weightedF1: "weighted" } as const;

const occurs = ({ predicted, support }: Tally): boolean => predicted + support > 0;

/** Averages cover the classes that occur in the rows or in their answers. */
export function measure(metric: Metric, { rows, exact, classes }: Result): number {
  if (metric === "accuracy") return exact / rows;
  return averagesOf(classes.filter(occurs))[AVERAGES[metric]].f1;
}

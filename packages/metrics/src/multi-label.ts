import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Averages, type Scores, averagesOf, meanScores, pooled, ratio, scoresOf } from "./averages.js";
import type { ClassScores } from "./classification.js";
import { type LabelOptions, sum } from "./confusion.js";
import { type Label, codeLabels, labelsOption, quote, sharedLength } from "./labels.js";

/** The labels of each row. An empty array is the answer "none"; a null prediction is no answer. */
export type LabelSets<L extends Label> = readonly (readonly L[])[];
/** Each row's predicted labels. `[]` is the answer "none", and `null` is no answer. */
export type PredictedSets<L extends Label> = readonly (readonly L[] | null)[];

/** Scores for several labels a row. */
export interface MultiLabelReport<L extends Label = Label> extends Averages {
  readonly rows: number;
  /** The share of rows with exactly the right labels. */
  readonly accuracy: number;
  readonly coverage: number;
  /** The share of all yes-or-no decisions that are wrong. */
  readonly hammingLoss: number;
  /** The mean over rows of shared labels by all labels. As in scikit-learn, a row with none on both sides scores 0. */
  readonly jaccard: number;
  /** The mean of each row's own scores. */
  readonly samples: Scores;
  readonly classes: readonly ClassScores<L>[];
}

interface CodedSets<L extends Label> {
  readonly labels: readonly L[];
  readonly columns: readonly (readonly (ReadonlySet<number> | null)[])[];
}

/** As `codeLabels`, for several labels a row. */
export function codeSets<L extends Label>(
  columns: Readonly<Record<string, PredictedSets<L>>>,
  given?: readonly L[],
): CodedSets<L> {
  const named = Object.entries(columns);
  const flat = named.map(([name, column], at) => {
    const bad = column.findIndex((set) => (Array.isArray(set) ? set.includes(null) : set !== null || at === 0));
    if (bad < 0) return [`the labels of ${name}`, column.flatMap((set) => set ?? [])] as const;
    throw new InputError(`Row ${bad} of ${name} must be an array of labels, but is ${quote(column[bad])}.`);
  });
  const coded = codeLabels<L>(Object.fromEntries(flat), given);
  const sets = named.map(([, column], at) => {
    let next = 0;
    return column.map((set) => set && new Set(coded.columns[at].subarray(next, (next += set.length))));
  });
  return { labels: coded.labels, columns: sets };
}

/** Scores predictions that give each row any number of labels. */
export function multiLabelReport<L extends Label>(
  actual: LabelSets<L>,
  predicted: PredictedSets<L>,
  options?: LabelOptions<L>,
): MultiLabelReport<L> {
  parseOptions("multiLabelReport", v.strictObject({ labels: labelsOption() }), options);
  const rows = sharedLength({ actual, predicted });
  const { labels, columns } = codeSets({ actual, predicted }, options?.labels);
  const byClass = labels.map(() => ({ hits: 0, predicted: 0, support: 0 }));
  let exact = 0;
  const byRow = columns[0].map((truth, row) => {
    const answer = columns[1][row];
    const tally = { hits: 0, predicted: answer?.size ?? 0, support: truth?.size ?? 0 };
    truth?.forEach((label) => byClass[label].support++);
    answer?.forEach((label) => {
      byClass[label].predicted++;
      if (!truth?.has(label)) return;
      byClass[label].hits++;
      tally.hits++;
    });
    if (answer && 2 * tally.hits === tally.predicted + tally.support) exact++;
    return tally;
  });
  const all = pooled(byClass);
  return {
    rows,
    accuracy: exact / rows,
    coverage: predicted.filter((set) => set !== null).length / rows,
    hammingLoss: ratio(all.predicted + all.support - 2 * all.hits, rows * labels.length),
    jaccard: sum(byRow.map(({ hits, predicted, support }) => ratio(hits, predicted + support - hits))) / rows,
    ...averagesOf(byClass),
    samples: meanScores(byRow),
    classes: byClass.map((tally, at) => ({ label: labels[at], ...scoresOf(tally), support: tally.support })),
  };
}

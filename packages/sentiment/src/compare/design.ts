// Which rows train and which are scored. Every recipe gets the same splits.
import { InputError, type Split, range } from "@urdu-sa/core";
import { nearDuplicateGroups } from "@urdu-sa/embeddings";
import { kFold } from "@urdu-sa/metrics";
import { type AnyExample, type Example, checkLabel } from "../examples.js";
import { type MultiLabelExample, checkLabels } from "../multi-label/index.js";
import { checkList, checkText } from "../texts.js";
import type { Settings } from "./options.js";

export interface Design {
  /** The given rows, and then the test rows. */
  readonly rows: readonly AnyExample[];
  readonly groups: Int32Array;
  readonly scored: Int32Array;
  /** For each seed, splits that between them hold out each scored row once. */
  readonly repeats: readonly (readonly Split[])[];
  readonly folds?: number;
  readonly seenInTraining?: number;
}

const DEFAULT_FOLDS = 5;

/** What folds keep in proportion: a row's label, or the rarest of its labels. */
export function strataOf(rows: readonly AnyExample[]): string[] {
  const counts = new Map<string, number>();
  for (const label of rows.flatMap((row) => row.label)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const byRarity = (a: string, b: string): number => (counts.get(a) ?? 0) - (counts.get(b) ?? 0);
  return rows.map(({ label }) => [label].flat().sort(byRarity)[0] ?? "");
}

function checkRows(rows: readonly AnyExample[], what: string, multiLabel: boolean): void {
  checkList(rows, what);
  if (rows.length === 0) throw new InputError(`There are no ${what} to compare on.`);
  Array.from(rows, (row, at) => {
    checkText(row?.text, at);
    return multiLabel ? checkLabels(row as MultiLabelExample, at) : checkLabel(row as Example, at);
  });
}

function checkTestLabels(given: readonly AnyExample[], test: readonly AnyExample[]): void {
  const known = new Set(given.flatMap(({ label }) => label));
  const stray = test.flatMap(({ label }) => label).find((label) => !known.has(label));
  if (stray === undefined) return;
  throw new InputError(
    `A test row has the label "${stray}", but the training rows have only: ${[...known].join(", ")}.`,
  );
}

function checkEveryFoldTrains(rows: readonly AnyExample[], splits: readonly Split[]): void {
  for (const { train } of splits) {
    const only = rows[train[0]].label;
    const lacking = train.every((row) => rows[row].label === only) && rows.find(({ label }) => label !== only);
    if (!lacking) continue;
    throw new InputError(
      `The class "${lacking.label}" has too few distinct rows for folds: one fold would train without it.`,
    );
  }
}

export async function designOf(given: readonly AnyExample[], settings: Settings): Promise<Design> {
  const { test, seeds, seed, multiLabel, folds = DEFAULT_FOLDS } = settings;
  checkRows(given, "rows", multiLabel);
  if (test) checkRows(test, "test rows", multiLabel);
  const rows = [...given, ...(test ?? [])];
  const texts = rows.map(({ text }) => text ?? "");
  const groups = await nearDuplicateGroups(texts, settings.signal);
  if (!test) {
    const splits = kFold({ labels: strataOf(rows), groups }, { folds, repeats: seeds, seed });
    if (!multiLabel) checkEveryFoldTrains(rows, splits);
    const repeats = Array.from({ length: seeds }, (_, at) => splits.slice(at * folds, (at + 1) * folds));
    return { rows, groups, scored: range(rows.length), repeats, folds };
  }
  checkTestLabels(given, test);
  const split = { train: range(given.length), test: range(rows.length).slice(given.length) };
  const trained = new Set(groups.subarray(0, given.length));
  const seenInTraining = split.test.filter((row) => trained.has(groups[row])).length;
  return { rows, groups, scored: split.test, repeats: Array(seeds).fill([split]), seenInTraining };
}

// From a user's labelled rows to a training set.
import { InputError, type Texts, type TrainingSet } from "@urdu-sa/core";
import { nearDuplicateGroups } from "@urdu-sa/embeddings";
import { type Text, checkList, checkText } from "./texts.js";

/** A row to train or to score on. */
export interface Example {
  readonly text: Text;
  readonly label: string;
  /** How much the row counts; 1 when left out. */
  readonly weight?: number;
}

/** A row with one label, or with an array of them. */
export interface AnyExample extends Omit<Example, "label"> {
  readonly label: string | readonly string[];
}

export const MAX_CLASSES = 1000;

export interface Examples {
  readonly labels: readonly string[];
  readonly data: TrainingSet<Texts>;
  readonly notes: readonly string[];
}

export function checkLabel(row: Example, at: number): string {
  if (typeof row?.label === "string" && row.label.trim() !== "") return row.label;
  const given =
    typeof row === "object" && row !== null ? JSON.stringify(row.label) : `missing, as the row is ${typeof row}`;
  throw new InputError(
    `The row at index ${at} needs a label that is a string with some text, but its label is ${given}.` +
      (Array.isArray(row?.label) ? " For several labels a text, set multiLabel." : ""),
  );
}

function checkSpellings(labels: readonly string[]): void {
  const first = new Map<string, string>();
  for (const label of labels) {
    const plain = label.trim().toLowerCase();
    const twin = first.get(plain);
    if (twin)
      throw new InputError(`The labels "${twin}" and "${label}" differ only in case or spacing. Spell them alike.`);
    first.set(plain, label);
  }
}

export interface Rows<R> extends Pick<Examples, "labels" | "notes"> {
  readonly kept: readonly R[];
  readonly data: Omit<TrainingSet<Texts>, "labels">;
}

/** Skips rows with no text, sorts the labels that the others have, and groups near-duplicates. */
export async function prepareRows<R extends AnyExample>(
  rows: readonly R[],
  check: (row: R, at: number) => unknown,
  signal?: AbortSignal,
): Promise<Rows<R>> {
  checkList(rows, "rows");
  const kept = Array.from(rows).filter((row, at) => check(row, at) && checkText(row.text, at).trim() !== "");
  if (kept.length === 0) {
    throw new InputError(`There are no rows to train on${rows.length > 0 ? ": none of them has a `text`" : ""}.`);
  }
  const labels = [...new Set(kept.flatMap(({ label }) => label))].sort();
  if (labels.length > MAX_CLASSES) {
    throw new InputError(
      `The rows have ${labels.length} different labels, but the limit is ${MAX_CLASSES}. Are they ids?`,
    );
  }
  checkSpellings(labels);
  const inputs = kept.map(({ text }) => text as string);
  const data = {
    inputs,
    classes: labels.length,
    weights: kept.some(({ weight }) => weight !== undefined)
      ? Float64Array.from(kept, ({ weight }) => weight ?? 1)
      : undefined,
    groups: await nearDuplicateGroups(inputs, signal),
  };
  const skipped = rows.length - kept.length;
  const notes = skipped > 0 ? [`Skipped ${skipped} of ${rows.length} rows, which have no text.`] : [];
  return { kept, labels, data, notes };
}

/** Rows with one label each, numbered in sorted order. */
export async function prepareExamples(rows: readonly Example[], signal?: AbortSignal): Promise<Examples> {
  const { kept, labels, data, notes } = await prepareRows(rows, checkLabel, signal);
  if (labels.length === 1) throw new InputError(`Training needs two or more classes, but every row is "${labels[0]}".`);
  const numbers = new Map(labels.map((label, number) => [label, number]));
  const classes = new Int32Array(kept.length).map((_, row) => numbers.get(kept[row].label) as number);
  return { labels, data: { ...data, labels: classes }, notes };
}

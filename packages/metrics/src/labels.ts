import { InputError, OptionError } from "@urdu-sa/core";
import * as v from "valibot";

/** A class. In one call they are all strings or all numbers. */
export type Label = string | number;

/** One prediction a row. `null` is a row left unanswered, which counts as wrong. */
export type Predictions<L extends Label> = ArrayLike<L | null>;

/** Labels as their positions in `labels`. An unanswered row has the position `labels.length`. */
export interface CodedLabels<L extends Label> {
  readonly labels: readonly L[];
  readonly columns: readonly Int32Array[];
}

export const labelOption = (): v.GenericSchema<Label> => v.union([v.string(), v.pipe(v.number(), v.finite())]);

export const labelsOption = (): v.GenericSchema<readonly Label[] | undefined> => v.optional(v.array(labelOption()));

export const quote = (value: unknown): string => (typeof value === "string" ? JSON.stringify(value) : String(value));

export function listLabels(labels: readonly Label[]): string {
  return labels.slice(0, 20).map(quote).join(", ") + (labels.length > 20 ? ` and ${labels.length - 20} more` : "");
}

/** The length that all the named columns share. */
export function sharedLength(columns: Readonly<Record<string, ArrayLike<unknown>>>): number {
  const named = Object.entries(columns);
  const [firstName, first] = named[0];
  for (const [name, column] of named) {
    if (typeof column !== "object" || typeof column?.length !== "number") {
      throw new InputError(`${name} must be an array, but is ${quote(column)}.`);
    }
    if (column.length !== first.length) {
      throw new InputError(`${firstName} has ${first.length} rows, but ${name} has ${column.length}.`);
    }
  }
  if (first.length === 0) throw new InputError("There are no rows to score.");
  return first.length;
}

function sortedLabels<L extends Label>(found: ReadonlySet<L>): L[] {
  const labels = [...found];
  const odd = labels.find((label) => typeof label !== typeof labels[0]);
  if (odd !== undefined) {
    throw new InputError(`Labels must be all strings or all numbers, but have ${quote(labels[0])} and ${quote(odd)}.`);
  }
  return labels.sort((a, b) => (a < b ? -1 : 1));
}

/** Codes columns against the given labels, or all that occur, sorted. Every column but the first may hold nulls. */
export function codeLabels<L extends Label>(
  columns: Readonly<Record<string, Predictions<L>>>,
  given?: readonly L[],
): CodedLabels<L> {
  const named = Object.entries(columns);
  const allowed = given && new Set(given);
  if (given && allowed?.size !== given.length) {
    throw new OptionError(`labels must name each label once, but is ${listLabels(given)}.`);
  }
  const found = new Set<L>();
  named.forEach(([name, column], at) => {
    for (let row = 0; row < column.length; row++) {
      const label = column[row];
      if (label === null ? at > 0 : found.has(label)) continue;
      const fault = `Row ${row} of ${name} is ${quote(label)}`;
      if (label === null || (typeof label !== "string" && !Number.isFinite(label))) {
        throw new InputError(`${fault}, but a label must be a string or a finite number.`);
      }
      if (given && !allowed?.has(label)) throw new InputError(`${fault}, but the labels are ${listLabels(given)}.`);
      found.add(label);
    }
  });
  const labels = given ?? sortedLabels(found);
  const positions = new Map<L | null, number>(labels.map((label, at) => [label, at]));
  const code = (column: Predictions<L>): Int32Array => {
    const codes = new Int32Array(column.length);
    for (let row = 0; row < codes.length; row++) codes[row] = positions.get(column[row]) ?? labels.length;
    return codes;
  };
  return { labels, columns: named.map(([, column]) => code(column)) };
}

export function checkNumbers(name: string, values: ArrayLike<number>, bounds?: readonly [number, number]): void {
  const [least, most] = bounds ?? [-Infinity, Infinity];
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row]) && values[row] >= least && values[row] <= most) continue;
    const allowed = bounds ? `a number from ${least} to ${most}` : "a finite number";
    throw new InputError(`Row ${row} of ${name} is ${quote(values[row])}, but must be ${allowed}.`);
  }
}

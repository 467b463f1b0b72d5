// Chooses the text and label columns where that is plain, and asks where it is not.
import { InputError } from "@urdu-sa/core";
import { type Row, listed, shown, cellText } from "./cells.js";
import { columnKey, fold, hintOf, roleOf } from "./column-names.js";
import { type ColumnChoice, choices } from "./options.js";
import { isProse, profileColumn } from "./profile.js";

export interface Sample {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export function describeColumns(columns: readonly string[], which = [...columns.keys()]): string {
  return listed(which.map((at) => (columns[at].trim() ? `${at + 1} ${shown(columns[at].trim())}` : `${at + 1}`)));
}

/** The index of a column given by name, in any case, or by its number from 1. A name wins over a number. */
export function findColumn({ name, columns }: Omit<Sample, "rows">, choice: string | number): number {
  const matching = (same: (column: string) => boolean): number[] =>
    [...columns.keys()].filter((at) => typeof choice === "string" && same(columns[at]));
  const exact = matching((column) => column === choice);
  const named = exact.length > 0 ? exact : matching((column) => columnKey(column) === columnKey(String(choice)));
  if (named.length === 1) return named[0];
  if (named.length > 1) {
    throw new InputError(`${name} has several such columns: ${describeColumns(columns, named)}. Give the number.`);
  }
  if (/^\d+$/.test(String(choice)) && +choice >= 1 && +choice <= columns.length) return +choice - 1;
  throw new InputError(`${name} has no column ${shown(String(choice))}. It has: ${describeColumns(columns)}.`);
}

function theOnly({ name, columns }: Sample, role: "text" | "label", candidates: number[]): number[] {
  if (candidates.length === 1) return candidates;
  const doubt =
    candidates.length > 1
      ? `Several columns of ${name} could hold the ${role}: ${describeColumns(columns, candidates)}.`
      : `${name} has no column that looks like the ${role}. It has: ${describeColumns(columns)}.`;
  throw new InputError(`${doubt} Choose with --${role}-column.`);
}

const firstFound = (...lists: number[][]): number[] => lists.find((list) => list.length > 0) ?? [];

export function chooseTextColumns(sample: Sample, choice: ColumnChoice, labels: ColumnChoice): number[] {
  const { columns, rows } = sample;
  if (choices(choice).length > 0) return [...new Set(choices(choice).map((one) => findColumn(sample, one)))];
  if (columns.length === 1) return [0];
  const taken = choices(labels).map((one) => findColumn(sample, one));
  const free = [...columns.keys()].filter((at) => !taken.includes(at));
  const plainlyNamed = free.filter((at) => fold(columns[at]) === "text");
  if (plainlyNamed.length > 0) return theOnly(sample, "text", plainlyNamed);
  const profiles = columns.map((_, at) => profileColumn(rows, at));
  const prose = free.filter((at) => isProse(profiles[at]) && roleOf(columns[at]) !== "label");
  const varied = firstFound(
    prose.filter((at) => !profiles[at].repeats),
    prose,
  );
  const longest = Math.max(...varied.map((at) => profiles[at].meanWords));
  const wordy = varied.filter((at) => profiles[at].meanWords >= Math.min(4, longest / 2));
  const named = free.filter((at) => roleOf(columns[at]) === "text");
  const hinted = (at: number): boolean => hintOf(columns[at]) === "text";
  const candidates = firstFound(
    varied.filter((at) => named.includes(at)),
    varied.filter(hinted),
    // A column called "comment" may be empty in the first rows, or say "good" again and again.
    free.filter((at) => hinted(at) && (profiles[at].filled === 0 || prose.includes(at))),
    wordy,
    named,
  );
  return theOnly(sample, "text", candidates);
}

export const isFlag = (value: string): boolean => /^([01](\.0)?|true|false)$/.test(value);

export function chooseLabelColumns(sample: Sample, choice: ColumnChoice, text: number[], several: boolean): number[] {
  const { name, columns, rows } = sample;
  if (choices(choice).length > 0) {
    const chosen = choices(choice).map((one) => findColumn(sample, one));
    const both = chosen.filter((at) => text.includes(at));
    if (both.length > 0)
      throw new InputError(`Column ${describeColumns(columns, both)} cannot be both text and label.`);
    return chosen;
  }
  const free = [...columns.keys()].filter((at) => !text.includes(at) && !/^(predicted|confidence)/.test(columns[at]));
  const plainlyNamed = free.filter((at) => fold(columns[at]) === "label" && profileColumn(rows, at).filled > 0);
  if (plainlyNamed.length > 0) return theOnly(sample, "label", plainlyNamed);
  const profiles = columns.map((_, at) => profileColumn(rows, at));
  const used = free.filter((at) => profiles[at].filled > 0);
  const named = free.filter((at) => roleOf(columns[at]) === "label");
  const flags = used.filter((at) => [...profiles[at].values].every(isFlag));
  if (named.length === 0 && flags.length > 1) {
    if (several) return flags;
    throw new InputError(
      `${name} has several columns of 0 and 1: ${describeColumns(columns, flags)}. ` +
        "Add --multi-label to learn them all, or choose one with --label-column.",
    );
  }
  const fitting = used.filter(
    (at) => (profiles[at].repeats || several) && profiles[at].filled * 10 > profiles[text[0]].filled,
  );
  const candidates = firstFound(
    named.filter((at) => used.includes(at)),
    named,
    used.filter((at) => profiles[at].polarityShare > 0.8),
    fitting.filter((at) => hintOf(columns[at]) === "label"),
    fitting.filter((at) => !/\d[-/]\d/.test([...profiles[at].values][0])),
    used.length === 1 ? used : [],
  );
  return theOnly(sample, "label", candidates);
}

/** Excel saves each letter that its code page lacks as a question mark. */
export function checkLegible({ name, columns, rows }: Sample, column: number): void {
  const texts = rows.map((row) => cellText(row[column]).replace(/\s/g, "")).filter((text) => text !== "");
  const lost = texts.filter((text) => text.length > 3 && text.replaceAll("?", "").length * 2 < text.length);
  if (lost.length * 2 <= texts.length) return;
  throw new InputError(
    `Column ${describeColumns(columns, [column])} of ${name} is mostly "????": its Urdu was lost when Excel saved it ` +
      'as plain CSV. Save the original again as "CSV UTF-8" or as a workbook (.xlsx).',
  );
}

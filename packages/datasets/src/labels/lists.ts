// Cells that hold several labels, as people, survey forms and pandas write them.
import { InputError } from "@urdu-sa/core";
import { shown } from "../tables/cells.js";
import type { LabelClass } from "./checks.js";
import { labelKey } from "./spelling.js";

const BRACKETED = /^\[(.*)\]$/s;
const ITEM = /"(?:\\.|[^"\\])*"|'[^']*'|[^,\s][^,]*/g;
const SEPARATOR = /[,;،؛]/;

function unquoted(item: string): string {
  try {
    if (item[0] === '"') return JSON.parse(item) as string;
  } catch {
    // Python's escapes are not all JSON's.
  }
  return item.replace(/^(["'])(.*)\1$/s, "$2");
}

function itemsOf(cell: string, separator: string | RegExp): string[] {
  const inside = BRACKETED.exec(cell)?.[1];
  const items = inside === undefined ? cell.split(separator) : (inside.match(ITEM) ?? []).map(unquoted);
  return items.map((label) => label.trim()).filter((label) => !/^(none)?$/i.test(label));
}

/**
 * Reads `a|b`, a JSON or Python list, or `none`. In a column with no bar, commas and semicolons part labels too,
 * unless the whole cell is one of the `known` labels.
 */
export function createListReader(cells: readonly string[], known: readonly string[]): (cell: string) => string[] {
  const barred = cells.some((cell) => cell.includes("|"));
  const whole = new Set(known.map(labelKey));
  return (cell) => itemsOf(cell, barred || (SEPARATOR.test(cell) && whole.has(labelKey(cell))) ? "|" : SEPARATOR);
}

/** Refuses a class that is a list of others. A name such as "Food, drink" is not. */
export function checkOneLabelEach(classes: readonly LabelClass[]): void {
  const keys = new Set(classes.map(({ label }) => labelKey(label)));
  const isClass = (part: string): boolean => keys.has(labelKey(part));
  const isList = (label: string): boolean =>
    /^\[["'].*["']\]$/.test(label) ||
    (label.includes("|") && label.split("|").some(isClass)) ||
    (SEPARATOR.test(label) && /\p{L}/u.test(label) && label.split(SEPARATOR).every(isClass));
  const joined = classes.find(({ label, mapped }) => !mapped && isList(label));
  if (!joined) return;
  throw new InputError(
    `${shown(joined.label)} (${joined.first}) is several labels. Add --multi-label, or to evaluate, use a model trained with it.`,
  );
}

// Stops on labels that would give a useless model or score, and says how to mend them.
import { InputError } from "@urdu-sa/core";
import { distance } from "fastest-levenshtein";
import { listed, shown } from "../tables/cells.js";
import { LIMITS, withCommas } from "../tables/limits.js";
import { labelKey } from "./spelling.js";

/** A label found in a table, and its rows. */
export interface LabelClass {
  readonly label: string;
  readonly count: number;
  /** Where it first stands, such as "row 12 of reviews.csv". */
  readonly first: string;
  /** The label map named it, so it is meant as it is. */
  readonly mapped: boolean;
}

function looksLikeTypo(label: string, other: string): boolean {
  const [a, b] = [labelKey(label), labelKey(other)];
  const shorter = Math.min(a.length, b.length);
  // A prefix, as in "unhappy", is meant.
  const opposite = Math.abs(a.length - b.length) > 1 && (a.endsWith(b) || b.endsWith(a));
  if (shorter < 3 || shorter > 50 || opposite || a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  // A last word of one letter, as in "plan a" and "plan b", is meant.
  if (/[ _-].$/.test(a) && /[ _-].$/.test(b)) return false;
  return distance(a, b) <= (shorter < 6 ? 1 : 2) && Math.max(a.length, b.length) > 3;
}

/** A `--label-map` that a shell passes on as it stands. */
function mapOption(pairs: readonly (readonly [string, string])[]): string {
  const value = pairs.map((pair) => pair.join("=")).join(",");
  return `--label-map ${/^[\p{L}\p{N}=,._-]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

export function checkNotIds(column: string, classes: readonly Pick<LabelClass, "label">[], rows: number): void {
  const many = classes.length > LIMITS.classes;
  if (!many && !(classes.length > 20 && classes.length > rows / 2) && !(classes.length >= 8 && classes.length === rows))
    return;
  const count = many ? `more than the limit of ${withCommas(LIMITS.classes)}` : classes.length;
  const examples = classes.slice(0, 3).map(({ label }) => shown(label));
  throw new InputError(
    `${column} has ${count} different values (${examples.join(", ")}, …), so it looks like ids or texts, ` +
      "not labels. Choose the labels with --label-column.",
  );
}

/** Refuses a tiny class that looks like a typo of a large one. */
export function checkTypos(classes: readonly LabelClass[]): void {
  const largestFirst = classes.toSorted((a, b) => b.count - a.count);
  const typos = classes.flatMap((tiny) => {
    const dwarfs = ({ count }: LabelClass): boolean => count >= tiny.count * (tiny.count <= 2 ? 3 : 20);
    const meant = largestFirst.find((large) => dwarfs(large) && looksLikeTypo(tiny.label, large.label));
    return meant && !tiny.mapped ? [{ tiny, meant }] : [];
  });
  if (typos.length === 0) return;
  const findings = typos.map(
    ({ tiny, meant }) => `${shown(tiny.label)} (${tiny.first}) looks like a typo of ${shown(meant.label)}.`,
  );
  const mend = mapOption(typos.map(({ tiny, meant }) => [tiny.label, meant.label]));
  throw new InputError(`The label ${findings.join(" ")} Add ${mend} to mend it, or map a label to itself to keep it.`);
}

/** Refuses labels that a model cannot answer, as each such row would count as a mistake. */
export function checkKnownLabels(classes: readonly LabelClass[], known: readonly string[]): void {
  const unknown = classes.filter(({ label }) => !known.includes(label)).sort((a, b) => a.label.localeCompare(b.label));
  if (unknown.length === 0) return;
  const guess = (label: string): string => known.find((one) => looksLikeTypo(label, one)) ?? "LABEL";
  const pairs = unknown.slice(0, 10).map(({ label }) => [label, guess(label)] as const);
  throw new InputError(
    `The model does not have these labels: ${listed(
      unknown.map(({ label, first }) => `${shown(label)} (${first})`),
      10,
    )}. ` + `It has: ${listed(known)}. Say what each means with ${mapOption(pairs)}`,
  );
}

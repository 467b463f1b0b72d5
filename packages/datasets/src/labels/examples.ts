// Texts with their labels, from any tables.
import { InputError, OptionError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { type Row, listed, shown, cellText } from "../tables/cells.js";
import { chooseLabelColumns, describeColumns, isFlag } from "../tables/columns.js";
import { LIMITS, withCommas } from "../tables/limits.js";
import { type ExampleOptions, choices, exampleOptions } from "../tables/options.js";
import type { SourceInput } from "../tables/source.js";
import { type Table, openSources, textIn } from "../tables/table.js";
import { type LabelClass, checkNotIds } from "./checks.js";
import { checkOneLabelEach, createListReader } from "./lists.js";
import { labelKey, tidyLabel } from "./spelling.js";

/** A text with its label, or with its labels. */
export interface Example<L = string> {
  readonly text: string;
  readonly label: L;
}

/** What `readExamples` found. */
export interface Examples<L = string> {
  readonly rows: Example<L>[];
  /** Each row's number in its file, as a spreadsheet shows it. */
  readonly numbers: readonly number[];
  /** The largest first. */
  readonly classes: readonly LabelClass[];
  /** The columns that were chosen, and the rows that were skipped and why. */
  readonly notes: readonly string[];
}

const NO_LABEL = /^(|nan|n\/a|null|#[a-z/0]+[!?]|#n\/a)$/i;

interface Tally {
  count: number;
  readonly first: string;
  readonly spellings: Map<string, number>;
}

/** Counts labels, after renaming, under the key that their spellings share. */
class Classes {
  readonly #tallies = new Map<string, Tally>();
  readonly #seen = new Map<string, { key: string; spelling: string }>();
  readonly #renames: Map<string, string>;

  constructor(labelMap: readonly (readonly [string, string])[]) {
    this.#renames = new Map(labelMap.map(([from, to]) => [labelKey(from), to]));
  }

  get size(): number {
    return this.#tallies.size;
  }

  isMissing(label: string): boolean {
    // R writes NA, but "na" may be Roman Urdu for no.
    return (NO_LABEL.test(label) || label === "NA") && !this.#renames.has(labelKey(label));
  }

  add(label: string, place: () => string): string {
    let seen = this.#seen.get(label);
    if (!seen) {
      const spelling = tidyLabel(this.#renames.get(labelKey(label)) ?? label);
      this.#seen.set(label, (seen = { key: labelKey(spelling), spelling }));
    }
    let tally = this.#tallies.get(seen.key);
    if (!tally) this.#tallies.set(seen.key, (tally = { count: 0, first: place(), spellings: new Map() }));
    tally.count++;
    tally.spellings.set(seen.spelling, (tally.spellings.get(seen.spelling) ?? 0) + 1);
    return seen.key;
  }

  /** The labels in the map that no row had, which may be mistyped. */
  unused(labelMap: readonly (readonly [string, string])[]): string[] {
    const seen = new Set([...this.#seen.keys()].map(labelKey));
    return labelMap.map(([from]) => from).filter((from) => !seen.has(labelKey(from)));
  }

  /** Each class takes a preferred spelling, or else its commonest. */
  byKey(preferred: readonly string[]): Map<string, LabelClass> {
    const given = new Map(preferred.map((label) => [labelKey(label), label]));
    const mapped = new Set([...this.#renames.values()].map(labelKey));
    const entries = [...this.#tallies].map(([key, { count, first, spellings }]): [string, LabelClass] => {
      const [[commonest]] = [...spellings].sort((a, b) => b[1] - a[1]);
      return [key, { label: given.get(key) ?? commonest, count, first, mapped: mapped.has(key) }];
    });
    return new Map(entries);
  }
}

function flaggedIn(row: Row, table: Table, columns: readonly number[], place: () => string): string[] {
  const flagged = columns.filter((at) => {
    const flag = labelKey(cellText(row[at]));
    if (/^(0|1|true|false|)$/.test(flag)) return flag === "1" || flag === "true";
    throw new InputError(
      `Column ${describeColumns(table.columns, [at])} must hold 0 or 1, but ${place()} has ${shown(flag)}.`,
    );
  });
  return flagged.map((at) => table.columns[at]);
}

type Keyed = Example<string | string[]> & { readonly number: number };

async function readTable(table: Table, options: ExampleOptions, classes: Classes, into: Keyed[]): Promise<string[]> {
  const { name, columns, textColumns } = table;
  const batches = [];
  for await (const batch of table.batches) batches.push(batch);
  const rows = batches.flatMap((batch) => batch.rows);
  if (rows.length === 0) throw new InputError(`${name} has no rows.`);
  const several = options.multiLabel === true;
  const chosen = chooseLabelColumns({ name, columns, rows }, options.labelColumn, [...textColumns], several);
  const header = textIn([...columns], textColumns);
  const cells = several ? rows.map((row) => cellText(row[chosen[0]]).trim()) : [];
  const labelsIn = createListReader(cells, options.spellings ?? []);
  const flagged = chosen.length > 1 || cells.every((cell) => cell === "" || isFlag(cell.toLowerCase()));
  const skipped = new Map<string, number[]>();
  const before = into.length;
  const skip = (reason: string, number: number): void => {
    if (!skipped.get(reason)?.push(number)) skipped.set(reason, [number]);
  };
  for (const batch of batches) {
    if (classes.size > LIMITS.classes) break;
    batch.rows.forEach((row, at) => {
      const number = batch.numbers[at];
      const place = (): string => `row ${number} of ${name}`;
      const text = textIn(row, textColumns);
      const label = cellText(row[chosen[0]]).trim();
      if (text.trim() === "") return skip("no text", number);
      if (text === header && label === columns[chosen[0]].trim()) return skip("the header again", number);
      if (chosen.length === 1 && classes.isMissing(label))
        return skip(several ? 'no label, not even "none"' : "no label", number);
      if (!several) return void into.push({ text, number, label: classes.add(label, place) });
      const labels = flagged ? flaggedIn(row, table, chosen, place) : labelsIn(label);
      into.push({ text, number, label: [...new Set(labels.map((one) => classes.add(one, place)))] });
    });
  }
  const labelColumns = describeColumns(columns, chosen);
  checkNotIds(`Column ${labelColumns} of ${name}`, [...classes.byKey([]).values()], several ? Infinity : into.length);
  const skips = [...skipped].map(([reason, numbers]) => {
    const count = `${withCommas(numbers.length)} ${numbers.length === 1 ? "row" : "rows"}`;
    return `${name}: skipped ${count} with ${reason} (row ${listed(numbers.map(String), 5)}).`;
  });
  if (into.length === before)
    throw new InputError(`${name} has no row with both a text and a label.\n${skips.join("\n")}`);
  const choice = `${name}: the text is column ${describeColumns(columns, [...textColumns])}, and the label is column ${labelColumns}.`;
  return [...table.notes, choice, ...skips];
}

/** Reads labelled texts. Spellings of a label are merged, and each skipped row is counted in the notes. */
export function readExamples(
  inputs: SourceInput | readonly SourceInput[],
  options: ExampleOptions & { multiLabel: true },
): Promise<Examples<string[]>>;
export function readExamples(
  inputs: SourceInput | readonly SourceInput[],
  options?: ExampleOptions & { multiLabel?: false },
): Promise<Examples>;
export function readExamples(
  inputs: SourceInput | readonly SourceInput[],
  options?: ExampleOptions,
): Promise<Examples<string | string[]>>;
export async function readExamples(
  inputs: SourceInput | readonly SourceInput[],
  given?: ExampleOptions,
): Promise<Examples<string | string[]>> {
  const options = parseOptions("readExamples", exampleOptions, given);
  if (choices(options.labelColumn).length > 1 && !options.multiLabel) {
    throw new OptionError("Several label columns need --multi-label.");
  }
  const tally = new Classes(options.labelMap);
  const keyed: Keyed[] = [];
  const notes: string[] = [];
  for (const table of await openSources(inputs, { ...options, labelled: true })) {
    notes.push(...(await readTable(table, options, tally, keyed)));
  }
  const unused = tally.unused(options.labelMap);
  if (unused.length > 0) notes.push(`--label-map renames ${listed(unused.map(shown))}, which no row has.`);
  const byKey = tally.byKey(options.spellings);
  const classes = [...byKey.values()].sort((a, b) => b.count - a.count);
  if (!options.multiLabel) checkOneLabelEach(classes);
  const spell = (key: string): string => byKey.get(key)?.label ?? key;
  const rows = keyed.map(({ text, label }) => ({
    text,
    label: Array.isArray(label) ? label.map(spell) : spell(label),
  }));
  return { rows, numbers: keyed.map(({ number }) => number), classes, notes };
}

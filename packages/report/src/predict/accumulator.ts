import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Heading, headingEntries } from "../page/layout.js";
import type { Explain } from "../page/quotation.js";
import { createGroupTable } from "./groups.js";
import { predictPage } from "./page.js";
import { type Tokenize, plainTokens } from "./phrases.js";
import { createSamples } from "./samples.js";
import { addRow, emptyTally } from "./tally.js";
import { createTimeline } from "./timeline.js";

/** The options of `createPredictReport`. */
export interface PredictReportOptions extends Heading {
  /** The classes, in the order to show them. Others are added as they are seen. */
  readonly labels?: readonly string[];
  /** The names of the columns to break the shares down by. */
  readonly by?: readonly string[];
  /** The name of the date column, for the trend. */
  readonly dateColumn?: string;
  readonly tokenize?: Tokenize;
  /** Lower-case words too plain to be a telling phrase by themselves. */
  readonly stopWords?: readonly string[];
}

/** A text and its answer, to add to a report. */
export interface PredictedRow {
  readonly text: string;
  /** An array for several labels a text, and null for a text with nothing to judge. */
  readonly label: string | readonly string[] | null;
  readonly confidence?: number;
  /** The row's cells in the `by` columns, in their order. */
  readonly by?: readonly unknown[];
  /** `null` where none is clear. */
  readonly topic?: string | null;
  /** The row's cell in the date column, as it was read. */
  readonly date?: unknown;
}

/** Takes rows one at a time, and then renders one HTML page. */
export interface PredictReport {
  add(row: PredictedRow): void;
  /** The page for the rows so far. */
  render(options?: { readonly explain?: Explain }): Promise<string>;
}

const MAX_CLASSES = 1000;
const UNSURE_BELOW = 0.6;

/** Gathers the page for labelled rows as they stream past. Its memory does not grow with their number. */
export function createPredictReport(options: PredictReportOptions = {}): PredictReport {
  const names = v.optional(v.array(v.string()));
  const entries = {
    labels: names,
    by: names,
    stopWords: names,
    dateColumn: v.optional(v.string()),
    tokenize: v.optional(v.function()),
  };
  parseOptions("createPredictReport", v.strictObject({ ...headingEntries(), ...entries }), options);
  const { by = [], dateColumn, tokenize = plainTokens } = options;

  const positions = new Map([...new Set(options.labels)].map((label, at) => [label, at]));
  const columns = by.map((name) => ({ name, table: createGroupTable() }));
  const [topics, timeline, samples, all] = [createGroupTable(), createTimeline(), createSamples(), emptyTally()];
  const counts = { rows: 0, unsure: 0, multiLabel: false };

  function positionOf(label: string): number {
    const known = positions.get(label);
    if (known !== undefined) return known;
    const row = `Row ${counts.rows + 1}`;
    if (typeof label !== "string")
      throw new InputError(`${row} needs a string or null as its label, but has ${label}.`);
    if (positions.size >= MAX_CLASSES)
      throw new InputError(`${row} has a new label, but the limit is ${MAX_CLASSES} classes.`);
    return positions.set(label, positions.size).size - 1;
  }

  function addLabelled({ text, confidence, by: cells, topic, date }: PredictedRow, labels: readonly string[]): void {
    const classes = labels.map(positionOf);
    addRow(all, classes);
    for (const position of classes) samples.add(position, text, confidence);
    columns.forEach(({ table }, at) => table.add(cells?.[at], classes));
    if (topic != null) topics.add(topic, classes);
    if (dateColumn !== undefined) timeline.add(date, classes);
    if (confidence !== undefined && confidence < UNSURE_BELOW) counts.unsure++;
  }

  return {
    add(row) {
      const { label, text } = row;
      if (label !== null && typeof text !== "string") {
        throw new InputError(`Row ${counts.rows + 1} needs a string as its text, but has ${text}.`);
      }
      if (Array.isArray(label)) {
        counts.multiLabel = true;
        addLabelled(row, label.length > 0 ? [...new Set(label)] : ["none"]);
      } else if (label !== null) addLabelled(row, [label as string]);
      counts.rows++;
    },
    async render(given) {
      parseOptions("render", v.strictObject({ explain: v.optional(v.function()) }), given);
      const breakdowns = [
        ...columns.map(({ name, table }) => ({ name, ...table.read() })),
        { name: "topic", ...topics.read(), guessed: true },
      ];
      return predictPage(options, {
        ...counts,
        unsureBelow: UNSURE_BELOW,
        labels: [...positions.keys()],
        ordered: options.labels !== undefined,
        all,
        breakdowns: breakdowns.filter(({ groups }) => groups.length > 0),
        trend: dateColumn === undefined ? undefined : { column: dateColumn, ...timeline.read() },
        samples,
        language: { tokenize, stopWords: new Set(options.stopWords) },
        explain: given?.explain,
      });
    },
  };
}

import { InputError, OptionError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Row, cellText } from "../tables/cells.js";
import { describeColumns, findColumn } from "../tables/columns.js";
import { mergeTables } from "../tables/merge.js";
import { tableOptions } from "../tables/options.js";
import type { SourceInput } from "../tables/source.js";
import { type Table, openSources } from "../tables/table.js";

/** A table's rows, and each annotator's vote on them. */
export interface Annotations {
  readonly tables: readonly Table[];
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** The names of the annotators' columns, and each row's cells in them. */
  readonly annotators: readonly string[];
  readonly votes: readonly string[][];
  readonly notes: readonly string[];
}

const annotationOptions = v.strictObject({
  ...tableOptions.entries,
  /** Names, or numbers from 1. When left out, the columns named like "Annotator 1". */
  annotators: v.optional(v.array(v.union([v.string(), v.number()]))),
});

/** The options of `readAnnotations`. */
export type AnnotationOptions = v.InferInput<typeof annotationOptions>;

const MOST_ANNOTATORS = 100;
const ANNOTATOR = /^\s*(annotator|ann|rater|coder|judge|labell?er|label|vote)[\s_#-]*(\d+|[a-z])\s*$/i;
const NO_VOTE = /^\s*(nan|n\/a|#n\/a|null|-)\s*$/i;

function chooseAnnotators(name: string, columns: readonly string[], given?: readonly (string | number)[]): number[] {
  const chosen =
    given?.map((choice) => findColumn({ name, columns }, choice)) ??
    [...columns.keys()].filter((at) => ANNOTATOR.test(columns[at]));
  if (new Set(chosen).size < chosen.length) throw new OptionError("--annotators names one column twice.");
  if (chosen.length >= 2 && chosen.length <= MOST_ANNOTATORS) return chosen;
  const Refusal = given ? OptionError : InputError;
  throw new Refusal(
    `Name 2 to ${MOST_ANNOTATORS} annotators' columns with --annotators. ${name} has: ${describeColumns(columns)}.`,
  );
}

/** Reads tables that have a column for each annotator. Files and sheets are stacked, matching their columns by name. */
export async function readAnnotations(
  inputs: SourceInput | readonly SourceInput[],
  options?: AnnotationOptions,
): Promise<Annotations> {
  const { annotators, ...rest } = parseOptions("readAnnotations", annotationOptions, options);
  // No text is read, so any column will do for it.
  const textColumn = rest.textColumn ?? 1;
  const tables = await openSources(inputs, { ...rest, textColumn, labelled: true });
  const merged = mergeTables(tables);
  let columns = merged.columns;
  const read: Row[] = [];
  for await (const batch of merged.batches) {
    columns = batch.columns;
    for (const row of batch.rows) read.push(row);
  }
  if (read.length === 0) throw new InputError(`${tables[0].file} has no rows.`);
  const rows = read.map((row) => Array.from(columns, (_, at) => row[at]));
  const chosen = chooseAnnotators(tables[0].file, columns, annotators);
  return {
    tables,
    columns,
    rows,
    annotators: chosen.map((at) => columns[at].trim()),
    votes: rows.map((row) => chosen.map((at) => cellText(row[at]).replace(NO_VOTE, ""))),
    notes: [
      ...tables.flatMap((table) => table.notes),
      `The annotators are columns ${describeColumns(columns, chosen)}.`,
    ],
  };
}

import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Cell, type Row, shown, cellText } from "../tables/cells.js";

/** The next rows for `writeTable`. */
export interface OutputBatch {
  readonly columns: readonly string[];
  readonly rows: readonly Readonly<Row>[];
}

type Batches = Iterable<OutputBatch> | AsyncIterable<OutputBatch>;

const writeOptions = v.strictObject({
  format: v.optional(v.picklist(["csv", "tsv", "jsonl", "xlsx"]), "csv"),
  /** Excel needs one to read CSV as UTF-8. */
  byteOrderMark: v.optional(v.boolean(), true),
  sheet: v.optional(v.string(), "Sheet1"),
});

/** The options of `writeTable`. */
export type WriteTableOptions = v.InferInput<typeof writeOptions>;

/** What a spreadsheet would run. A signed number is not that, and nor is a lone dash. */
const FORMULA = /^(?![-+](?:[\d.,]+(?:[eE][-+]?\d+)?%?)?$)[-+=@\t\r]/;

async function* sameColumns(batches: Batches): AsyncGenerator<OutputBatch> {
  let first: readonly string[] | undefined;
  for await (const batch of batches) {
    const known = (first ??= batch.columns);
    if (batch.columns.length !== known.length) {
      const late = batch.columns.find((name) => !known.includes(name)) ?? "";
      throw new InputError(
        `The key ${shown(late)} came after the header was written. Read from a file, or write --format jsonl.`,
      );
    }
    yield batch;
  }
}

async function* delimited(batches: Batches, delimiter: string, byteOrderMark: boolean): AsyncGenerator<string> {
  const { default: Papa } = await import("papaparse");
  // Where Excel splits at semicolons, a bare `a;=1+1` would become a formula.
  const quotes = (text: string): boolean => text.includes(";") || text.includes("\t");
  const lines = (rows: readonly Readonly<Row>[]): string =>
    `${Papa.unparse(
      rows.map((row) => Array.from(row, cellText)),
      { delimiter, newline: "\n", quotes, escapeFormulae: FORMULA },
    )}\n`;
  let started = false;
  for await (const { columns, rows } of sameColumns(batches)) {
    const header = started ? "" : (byteOrderMark ? "\ufeff" : "") + lines([columns]);
    started = true;
    yield rows.length > 0 ? header + lines(rows) : header;
  }
}

function jsonOf(cell: Exclude<Cell, undefined>): string {
  return typeof cell === "object" ? (cell.json ?? JSON.stringify(cell.text)) : JSON.stringify(cell);
}

/** A table's columns may be nameless or share a name, but an object's keys may not. */
function jsonKeys(columns: readonly string[]): string[] {
  const taken = new Set(columns);
  const used = new Set<string>();
  return columns.map((name, at) => {
    let key = name;
    if (name === "" || used.has(name)) {
      key = name === "" ? `column${at + 1}` : `${name}_${at + 1}`;
      while (taken.has(key)) key += "_";
    }
    taken.add(key);
    used.add(key);
    return `${JSON.stringify(key)}:`;
  });
}

async function* jsonLines(batches: Batches): AsyncGenerator<string> {
  for await (const { columns, rows } of batches) {
    const keys = jsonKeys(columns);
    const line = (row: Readonly<Row>): string => {
      const members = row.map((cell, at) => (cell === undefined ? "" : keys[at] + jsonOf(cell)));
      return `{${members.filter(Boolean).join(",")}}\n`;
    };
    yield rows.map(line).join("");
  }
}

/** A file's content, piece by piece as the batches arrive. Every cell stays data: none becomes a formula. */
export async function* writeTable(batches: Batches, options?: WriteTableOptions): AsyncGenerator<string | Uint8Array> {
  const { format, byteOrderMark, sheet } = parseOptions("writeTable", writeOptions, options);
  if (format === "jsonl") yield* jsonLines(batches);
  else if (format === "xlsx") yield* (await import("./xlsx/writer.js")).writeWorkbook(sameColumns(batches), sheet);
  else yield* delimited(batches, format === "tsv" ? "\t" : ",", byteOrderMark);
}

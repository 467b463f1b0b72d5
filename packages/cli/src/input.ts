// The inputs that commands share. A file named "-", or no file at all, is standard input.
import { basename } from "node:path";
import type { Example, ExampleOptions, Examples, InputFormat, Source, Table, TableOptions } from "@urdu-sa/datasets";
import type { LabelFlags, TableFlags } from "./arguments.js";
import { note } from "./terminal.js";

const STANDARD_INPUT = "standard input";

/** For a report, which is passed on, so without the folders. */
export const sourceName = (files: readonly string[]): string =>
  files.map((file) => (file === "-" ? STANDARD_INPUT : basename(file))).join(", ") || STANDARD_INPUT;

export async function sourcesOf(files: string | readonly string[] | undefined): Promise<Source[]> {
  const { fileSource } = await import("@urdu-sa/datasets/node");
  const open = (): AsyncIterable<Uint8Array> => {
    if (process.stdin.isTTY) note("Type a text a line, and end with Ctrl-D.");
    return process.stdin;
  };
  const paths = [files ?? []].flat();
  const sourceOf = async (path: string): Promise<Source> =>
    path === "-" ? { name: STANDARD_INPUT, open } : fileSource(path);
  return Promise.all((paths.length > 0 ? paths : ["-"]).map(sourceOf));
}

export function tableOptions({
  inputFormat,
  delimiter,
  encoding,
  quotes,
  sheet,
  header,
  textColumn,
}: TableFlags): TableOptions {
  const format = (inputFormat === "tsv" ? "csv" : inputFormat) as InputFormat | undefined;
  const tab = delimiter === "tab" || delimiter === "\\t";
  return { format, delimiter: tab ? "\t" : delimiter, encoding, quotes, sheet, header, textColumn };
}

/** Batches of lines, as they arrive. */
export async function* readLines(file?: string, options: { encoding?: string } = {}): AsyncGenerator<string[]> {
  const datasets = await import("@urdu-sa/datasets");
  yield* datasets.readLines((await sourcesOf(file))[0], options);
}

/** Opens tables, and says which column is taken for the text. */
export async function openTables(sources: readonly Source[], flags: TableFlags): Promise<Table[]> {
  const datasets = await import("@urdu-sa/datasets");
  const { describeColumns } = await import("@urdu-sa/datasets/internal");
  const tables = await datasets.openTables(sources, tableOptions(flags));
  for (const { name, format, columns, textColumns } of tables) {
    if (format !== "lines") note(`${name}: the text is column ${describeColumns(columns, [...textColumns])}.`);
  }
  return tables;
}

export async function* streamTexts(files: string | readonly string[], flags: TableFlags): AsyncGenerator<string[]> {
  const { textIn } = await import("@urdu-sa/datasets/internal");
  for (const { batches, textColumns, notes } of await openTables(await sourcesOf(files), flags)) {
    for await (const { rows } of batches) yield rows.map((row) => textIn(row, textColumns));
    notes.forEach((line) => note(line));
  }
}

export async function readTexts(files: string | readonly string[], flags: TableFlags): Promise<string[]> {
  const batches: string[][] = [];
  for await (const texts of streamTexts(files, flags)) batches.push(texts);
  return batches.flat();
}

/** Reads labelled rows, and says which columns were taken and which rows were skipped. */
export async function readLabelled(
  files: string | readonly string[],
  flags: LabelFlags,
  spellings: readonly string[] = [],
): Promise<Examples<string | string[]>> {
  const datasets = await import("@urdu-sa/datasets");
  const { labelColumn, labelMap, multiLabel } = flags;
  const options: ExampleOptions = { ...tableOptions(flags), labelColumn, labelMap, multiLabel, spellings };
  const examples = await datasets.readExamples(await sourcesOf(files), options);
  examples.notes.forEach((line) => note(line));
  return examples;
}

/** Rows to train on, with one label each. Pass the training rows' labels as `spellings` when reading a test file. */
export async function readExamples(
  files: string | readonly string[],
  flags: LabelFlags,
  spellings?: readonly string[],
): Promise<Example[]> {
  const { checkTypos } = await import("@urdu-sa/datasets");
  const { rows, classes } = await readLabelled(files, { ...flags, multiLabel: false }, spellings);
  checkTypos(classes);
  return rows as Example[];
}

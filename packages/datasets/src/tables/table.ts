import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { type GridOptions, givenNames } from "../formats/clues.js";
import { openGrids } from "../formats/detect.js";
import type { Grid } from "../formats/grid.js";
import { type Row, isFilled, listed, shown, cellText } from "./cells.js";
import { isKnownName, readsAsHeader } from "./column-names.js";
import { type Sample, checkLegible, chooseTextColumns, describeColumns } from "./columns.js";
import { commonest, findHeader } from "./header.js";
import { LIMITS } from "./limits.js";
import { type InputFormat, type TableOptions, tableOptions } from "./options.js";
import { type Source, type SourceInput, peek, toSource, totalLength } from "./source.js";

/** The next rows of a table. */
export interface Batch {
  readonly columns: readonly string[];
  /** Each has a cell for every column. */
  readonly rows: Row[];
  /** The rows' numbers, as a spreadsheet shows them. */
  readonly numbers: readonly number[];
}

/** One file or sheet, opened. Its rows are read once, as they are asked for. */
export interface Table {
  /** The file, with its sheet if there are several. */
  readonly name: string;
  readonly file: string;
  readonly sheet?: string;
  readonly format: InputFormat;
  readonly columns: readonly string[];
  readonly textColumns: readonly number[];
  /** The last row's number, for a format that is read whole. */
  readonly height?: number;
  readonly batches: AsyncIterable<Batch>;
  /** What the reader decided that a user should know. Reading the batches may add to it. */
  readonly notes: readonly string[];
}

const SAMPLE_ROWS = 500;
const SAMPLE_CELLS = 100_000;

/** The text to judge in a row. */
export function textIn(row: Row, textColumns: readonly number[]): string {
  if (textColumns.length === 1) return cellText(row[textColumns[0]]);
  return textColumns
    .map((at) => cellText(row[at]))
    .filter(isFilled)
    .join("\n");
}

interface Layout {
  readonly columns: readonly string[];
  /** The index of the first row of data. */
  readonly start: number;
  /** The most fields that a row may have. Those beyond the columns must be empty. */
  readonly fields: number;
}

function layOut(name: string, grid: Grid, rows: readonly Row[], options: GridOptions): Layout {
  if (grid.keys) return { columns: grid.keys, start: 0, fields: Infinity };
  const filled = rows.filter((row) => row.some(isFilled));
  if (filled.length === 0) throw new InputError(`${name} has no rows.`);
  if (Math.max(grid.width ?? 0, ...filled.map((row) => row.length)) > LIMITS.columns) {
    throw new InputError(`${name} has more columns than the limit of ${LIMITS.columns}.`);
  }
  const found = options.header === false ? "none" : findHeader(rows, givenNames(options));
  const header = options.header && typeof found !== "number" ? rows.indexOf(filled[0]) : found;
  if (header === "unsure") {
    const first = listed(
      filled[0].map((cell) => shown(cellText(cell))),
      5,
    );
    throw new InputError(
      `The first row of ${name} (${first}) could be names or data. Say which with --header or --no-header.`,
    );
  }
  const usual = commonest(filled.map((row) => row.length));
  const width = grid.width ?? (header === "none" ? usual : rows[header].length);
  const columns = Array.from({ length: width }, (_, at) =>
    header === "none" ? `column${at + 1}` : cellText(rows[header][at]),
  );
  return { columns, start: header === "none" ? 0 : header + 1, fields: Math.max(width, usual) };
}

async function* dataRows(name: string, grid: Grid, layout: Layout, notes: string[]): AsyncGenerator<Batch> {
  let number = 0;
  const short: number[] = [];
  for await (const batch of grid.batches) {
    const columns = [...layout.columns];
    const width = columns.length;
    const rows: Row[] = [];
    const numbers: number[] = [];
    for (const row of batch) {
      if (++number <= layout.start) continue;
      // In a lone column, a blank row is an empty text.
      if (grid.keys ? row.length === 0 : width > 1 && !row.some(isFilled)) continue;
      if (row.length > layout.fields || (row.length > width && row.slice(width).some(isFilled))) {
        throw new InputError(
          `Row ${number} of ${name} has ${row.length} fields, but the table has ${width} columns. A text that holds ` +
            "the delimiter must be in quotes, with no space before them. See also --delimiter and --input-format lines.",
        );
      }
      if (row.length < width && grid.format === "csv" && short.length < 6) short.push(number);
      if (row.length !== width) row.length = width;
      rows.push(row);
      numbers.push(number);
    }
    if (rows.length > 0) yield { columns, rows, numbers };
  }
  const some = short.slice(0, 5).join(", ") + (short.length > 5 ? " and more" : "");
  if (some) notes.push(`${name}: some rows lack their last fields, which were read as empty (row ${some}).`);
}

async function openTable(source: Source, grid: Grid, name: string, options: GridOptions): Promise<Table> {
  const live = source.size === undefined && !options.labelled && grid.format !== "xlsx";
  const { head, all } = await peek(grid.batches, (batches) => {
    const rows = batches.flat();
    if (live && grid.keys) return rows.some((row) => row.length > 0);
    if (live && rows[0]?.some((cell) => isKnownName(cellText(cell), givenNames(options))) && rows.length > 1)
      return true;
    return rows.length >= SAMPLE_ROWS || totalLength(rows) >= SAMPLE_CELLS;
  });
  const rows = head.flat().slice(0, SAMPLE_ROWS);
  const layout = layOut(name, grid, rows, options);
  if (layout.columns.length === 0) throw new InputError(`${name} has no rows.`);
  const sample: Sample = { name, columns: [...layout.columns], rows: rows.slice(layout.start) };
  const textColumns = chooseTextColumns(sample, options.textColumn, options.labelColumn);
  for (const column of textColumns) {
    if (grid.format !== "lines" || !live) checkLegible(sample, column);
    if (!sample.rows.some(({ [column]: cell }) => typeof cell === "object" && /^[[{]/.test(cell.text))) continue;
    const which = describeColumns(sample.columns, [column]);
    throw new InputError(
      `Column ${which} of ${name} holds lists or objects. JSON must be a list of flat records, as pandas writes with orient="records".`,
    );
  }
  const notes: string[] = [];
  const titles = rows.slice(0, Math.max(0, layout.start - 1)).some((row) => row.some(isFilled));
  if (titles) notes.push(`${name}: the header is row ${layout.start}. The rows above it are left out.`);
  const isName = (cell: string): boolean => isKnownName(cell, givenNames(options)) || readsAsHeader(cell);
  if (layout.start > 0 && !options.header && !layout.columns.some(isName)) {
    notes.push(`${name}: row ${layout.start} was taken for the header. If it is data, add --no-header.`);
  }
  if (!grid.keys && layout.start === 0) notes.push(`${name}: there is no header, so the first row is data.`);
  if (
    grid.format === "lines" &&
    !options.format &&
    rows.length > 2 &&
    rows.every(([line]) => /[,;\t]/.test(cellText(line)))
  ) {
    notes.push(`${name}: each line was read as one text. If it is a table, add --input-format csv.`);
  }
  const { format, sheet, height } = grid;
  const batches = dataRows(name, { ...grid, batches: all }, layout, notes);
  return { name, file: source.name, sheet, format, columns: sample.columns, textColumns, height, batches, notes };
}

export async function openSources(
  inputs: SourceInput | readonly SourceInput[],
  options: GridOptions,
): Promise<Table[]> {
  const tables: Table[] = [];
  for (const source of [inputs].flat().map(toSource)) {
    const grids = await openGrids(source, options);
    for (const grid of grids) {
      const name = grids.length > 1 ? `${source.name} (sheet ${shown(grid.sheet ?? "")})` : source.name;
      tables.push(await openTable(source, grid, name, options));
    }
  }
  return tables;
}

/** Opens files of any supported format: a table for each file or sheet, with its header and text column found. */
export async function openTables(
  inputs: SourceInput | readonly SourceInput[],
  options?: TableOptions,
): Promise<Table[]> {
  return openSources(inputs, parseOptions("openTables", tableOptions, options));
}

/** Every row as text, titles and header included, with no search for columns. Blank rows are left out. */
export async function readRecords(input: SourceInput, options?: TableOptions): Promise<string[][]> {
  const records: string[][] = [];
  for (const grid of await openGrids(toSource(input), {
    ...parseOptions("readRecords", tableOptions, options),
    labelled: true,
  })) {
    const start = records.length;
    for await (const rows of grid.batches) {
      for (const row of rows) if (row.some(isFilled)) records.push(Array.from(row, cellText));
    }
    if (grid.keys) records.splice(start, 0, [...grid.keys]);
  }
  return records;
}

// Tells a source's format from its content, and opens it as grids.
import { InputError } from "@urdu-sa/core";
import { isFilled, shown } from "../tables/cells.js";
import { isKnownName, roleOf } from "../tables/column-names.js";
import { commonest, findHeader } from "../tables/header.js";
import { type ColumnChoice, type InputFormat, type TableOptions, choices } from "../tables/options.js";
import { isProse, profileColumn } from "../tables/profile.js";
import { type Source, decode, peek, peekSignature, totalLength } from "../tables/source.js";
import type { Grid } from "./grid.js";
import { FASTTEXT_LABEL, fastTextGrid, linesGrid } from "./lines.js";

export interface GridOptions extends TableOptions {
  readonly labelColumn?: ColumnChoice;
  /** The caller needs labels, so the input cannot be just a text a line. */
  readonly labelled?: boolean;
}

const HEAD_CHARACTERS = 50_000;
const HEAD_LINES = 30;
const FOREIGN_FORMATS = [
  ["\xd0\xcf\x11\xe0", "an old (.xls) or password-protected workbook. Save it as .xlsx or CSV UTF-8, with no password"],
  ["\x1f\x8b", "compressed with gzip. Unpack it first"],
  ["%PDF", "a PDF file, not a table"],
];

export const givenNames = (options: GridOptions): (string | number)[] => [
  ...choices(options.textColumn),
  ...choices(options.labelColumn),
];

/** Whether a line holds a header that we know between any delimiters. A text such as "Review, please" does not. */
function namesColumns(line: string, options: GridOptions): boolean {
  const cells = line
    .slice(0, HEAD_CHARACTERS)
    .split(/[,;\t|]/)
    .map((cell) => cell.replace(/^\s*"|"\s*$/g, ""));
  const known = cells.filter((cell) => isKnownName(cell, givenNames(options)));
  const tight = !line.includes(", ") && cells.every((cell) => cell.split(" ").length <= 4);
  return cells.length > 1 && (known.length > 1 || (known.length === 1 && tight));
}

const asksForTable = (options: GridOptions): boolean =>
  Boolean(options.labelled || options.header || options.delimiter || givenNames(options).length > 0);

async function formatOf(source: Source, lines: readonly string[], options: GridOptions): Promise<InputFormat> {
  const [first = ""] = lines;
  const start = lines.slice(0, 3).join("\n").slice(0, 1000);
  if (
    /^\s*(\{\s*("|\}|$)|\[\s*([{[]\s*["{\d]|"[^]*"\s*[,\]]|\]\s*$|$))/.test(start) ||
    /\.(nd)?jsonl?$/i.test(source.name)
  ) {
    const { isRecord } = await import("./json.js");
    return (/\.(jsonl|ndjson)$/i.test(source.name) && lines.length !== 1 && !/^\s*[[{]\s*$/.test(first)) ||
      isRecord(first, lines.length > 1)
      ? "jsonl"
      : "json";
  }
  if (first.search(FASTTEXT_LABEL) >= 0) return "fasttext";
  return source.size !== undefined || asksForTable(options) || namesColumns(first, options) ? "csv" : "lines";
}

async function delimitedGrid(
  source: Source,
  head: string,
  texts: AsyncIterable<string>,
  options: GridOptions,
): Promise<Grid> {
  const { DELIMITER, NO_DELIMITER, delimitedRows, guessDelimiter, parseRows } = await import("./delimited.js");
  const lines = head.split(/[\r\n]+/);
  // A title has no delimiter and a text has stray ones, so the header is the best witness.
  const named = lines.slice(0, HEAD_LINES).find((line) => namesColumns(line, options));
  const witnesses = named ? [named] : lines.filter((line) => DELIMITER.test(line) || line.includes('"'));
  const dialect = {
    delimiter: options.delimiter ?? guessDelimiter(witnesses),
    newline: /^[^\r\n]*\r[^\r\n]/.test(head) && !head.includes("\r\n") ? ("\r" as const) : ("\n" as const),
    quotes: options.quotes ?? true,
  };
  const grid = (delimiter: string): Grid => ({
    format: "csv",
    batches: delimitedRows(source.name, texts, { ...dialect, delimiter }),
  });
  if (options.delimiter || named) return grid(dialect.delimiter);

  const rows = parseRows(head, dialect, false).data;
  const header = options.header === false ? "none" : findHeader(rows, givenNames(options));
  const widths = rows.filter((row) => row.some(isFilled)).map((row) => row.length);
  const width = typeof header === "number" ? rows[header].length : commonest(widths);
  const profiles = Array.from({ length: Math.min(width, HEAD_LINES) }, (_, column) => profileColumn(rows, column));
  const regular = widths.filter((one) => one === width).length >= 0.9 * widths.length && widths.length > 1;
  const structured = regular && profiles.some((one) => one.filled > 0 && (!isProse(one) || one.repeats));
  const declared = options.format === "csv" || /\.[ct]sv$/i.test(source.name) || asksForTable(options);
  const loneName = typeof header === "number" && width === 1 && roleOf(rows[header][0]) !== undefined;
  if (!declared && !loneName && !(width > 1 && structured)) return linesGrid(source.name, texts);
  return grid(width > 1 ? dialect.delimiter : NO_DELIMITER);
}

export async function openGrids(source: Source, options: GridOptions): Promise<Grid[]> {
  const { name, size } = source;
  const { signature, all: bytes } = await peekSignature(source.open());
  if (options.format === "xlsx" || signature.startsWith("PK\x03\x04")) {
    const { workbookGrids } = await import("./xlsx/workbook.js");
    return workbookGrids(name, bytes, options.sheet);
  }
  const foreign = FOREIGN_FORMATS.find(([mark]) => signature.startsWith(mark));
  if (foreign) throw new InputError(`${name} is ${foreign[1]}.`);

  // A pipe is judged by its first line where that is enough, so that its answers need not wait.
  const live = size === undefined && !options.labelled;
  const { head, all: texts } = await peek(decode(name, bytes, options.encoding), (parts) => {
    if (totalLength(parts) >= HEAD_CHARACTERS) return true;
    const line = live ? /^.*(?=[\r\n])/.exec(parts.join(""))?.[0] : undefined;
    if (line === undefined || /^\s*[[{]\s*$/.test(line)) return false;
    const plain = options.format ? options.format !== "csv" : !asksForTable(options);
    return plain || line[0] === "{" || namesColumns(line, options);
  });
  const start = head.join("");
  const lines = start.split(/[\r\n]+/, HEAD_LINES).filter((line) => line.trim() !== "");
  if (size !== undefined && options.format !== "lines" && /^```\w*$/.test(lines[0])) {
    throw new InputError(`${name} starts with the code fence ${shown(lines[0])}. Remove its first and last lines.`);
  }
  const format = options.format ?? (lines.length > 0 ? await formatOf(source, lines, options) : "lines");
  if (format === "lines") return [linesGrid(name, texts)];
  if (format === "fasttext") return [fastTextGrid(name, texts)];
  if (format === "csv") return [await delimitedGrid(source, start, texts, options)];
  const { jsonGrid, jsonLinesGrid } = await import("./json.js");
  if (format === "json") return [await jsonGrid(name, texts)];
  return [
    await jsonLinesGrid(name, texts, size === undefined ? undefined : decode(name, source.open(), options.encoding)),
  ];
}

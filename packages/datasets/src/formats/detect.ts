// Tells a source's format from its content, and opens it as grids.
import { InputError } from "@urdu-sa/core";
import { type Row, isFilled, shown } from "../tables/cells.js";
import { hintOf, isKnownName, roleOf } from "../tables/column-names.js";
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

/** Whether a line has the name of a text column between any delimiters. A text such as "Review, please" has not. */
function namesColumns(line: string, options: GridOptions): boolean {
  const cells = line
    .slice(0, HEAD_CHARACTERS)
    .replaceAll('"', "")
    .split(/[,;\t|]/);
  const known = cells.filter((cell) => isKnownName(cell, givenNames(options)));
  const tight = !line.includes(", ") && cells.every((cell) => cell.split(" ").length <= 4);
  return cells.length > 1 && known.some((cell) => hintOf(cell) !== "other") && (known.length > 1 || tight);
}

const asksForTable = (options: GridOptions): boolean =>
  Boolean(options.labelled || options.header || options.delimiter || givenNames(options).length > 0);

/** An object, or a list of objects, lists or strings. A text such as "[sticker] wah" is neither. */
const JSON_START = /^\s*(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*["\d]|"(\\.|[^"\\])*"\s*[,\]]|\]\s*$))/;

async function formatOf(source: Source, lines: readonly string[], options: GridOptions): Promise<InputFormat> {
  const [first] = lines;
  if (JSON_START.test(lines.join("\n")) || /\.(json|jsonl|ndjson)$/i.test(source.name)) {
    const { isRecord } = await import("./json.js");
    // The first line may be longer than the part that has been read.
    const named = /\.(jsonl|ndjson)$/i.test(source.name) && /^\s*\{\s*"/.test(first);
    return named || isRecord(first, lines.length > 1) ? "jsonl" : "json";
  }
  if (first.search(FASTTEXT_LABEL) >= 0) return "fasttext";
  return source.size !== undefined || asksForTable(options) || namesColumns(first, options) ? "csv" : "lines";
}

/** Whether rows are too regular to be texts that happen to hold commas. */
function isStructured(rows: readonly Row[], width: number, delimiter: string): boolean {
  if (width < 2 || rows.length < 2 || rows.filter((row) => row.length === width).length < 0.9 * rows.length)
    return false;
  const profiles = Array.from({ length: Math.min(width, HEAD_LINES) }, (_, column) => profileColumn(rows, column));
  return delimiter === "\t" || profiles.some((profile) => profile.filled > 0 && (!isProse(profile) || profile.repeats));
}

async function delimitedGrid(
  source: Source,
  head: string,
  texts: AsyncIterable<string>,
  options: GridOptions,
): Promise<Grid> {
  const { NO_DELIMITER, delimitedRows, guessDelimiter, parseRows } = await import("./delimited.js");
  const lines = head.split(/[\r\n]+/);
  // A title has no delimiter and a text has stray ones, so the header is the best witness.
  const named = lines.slice(0, HEAD_LINES).find((line) => namesColumns(line, options));
  const dialect = {
    delimiter: options.delimiter ?? guessDelimiter(named ? [named] : lines.filter((line) => /[,;\t|"]/.test(line))),
    newline: /^[^\r\n]*\r[^\r\n]/.test(head) && !head.includes("\r\n") ? ("\r" as const) : ("\n" as const),
    quotes: options.quotes ?? true,
  };
  const rows = parseRows(head, dialect, false).data;
  const filled = rows.filter((row) => row.some(isFilled));
  const found = findHeader(rows, givenNames(options));
  const header = typeof found === "number" ? rows[found] : undefined;
  const width = header?.length ?? commonest(filled.map((row) => row.length));
  const declared = options.format === "csv" || /\.[ct]sv$/i.test(source.name) || asksForTable(options);
  const headed = header && (width > 1 ? named : header === filled[0] && roleOf(header[0]) === "text");
  const body = header ? filled.slice(filled.indexOf(header)) : filled;
  if (!declared && !headed && !isStructured(body, width, dialect.delimiter)) return linesGrid(source.name, texts);
  const delimiter = width > 1 || options.delimiter ? dialect.delimiter : NO_DELIMITER;
  return { format: "csv", batches: delimitedRows(source.name, texts, { ...dialect, delimiter }) };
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

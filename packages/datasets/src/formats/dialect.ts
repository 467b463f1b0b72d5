// Tells delimited rows from a text a line, and opens them.
import { type Row, isFilled, cellText } from "../tables/cells.js";
import { isKnownName, roleOf } from "../tables/column-names.js";
import { commonest, findHeader } from "../tables/header.js";
import { type Profile, isProse, profileColumn } from "../tables/profile.js";
import type { Source } from "../tables/source.js";
import { type GridOptions, HEAD_LINES, asksForTable, givenNames, namesColumns } from "./clues.js";
import { NO_DELIMITER, delimitedRows, guessDelimiter, parseRows } from "./delimited.js";
import type { Grid } from "./grid.js";
import { linesGrid } from "./lines.js";

/** Whether the rows are texts that merely hold commas: most have a space after one, and no column is anything but words. */
function isProseWithCommas(rows: readonly Row[], width: number): boolean {
  const spaced = rows.filter((row) => cellText(row[1]).startsWith(" ")).length > rows.length / 2;
  return spaced && profilesOf(rows, width).every(isProse);
}

const profilesOf = (rows: readonly Row[], width: number): Profile[] =>
  Array.from({ length: Math.min(width, HEAD_LINES) }, (_, column) => profileColumn(rows, column));

/** Whether rows are so plainly a table that a file need not be called one. */
function isStructured(rows: readonly Row[], width: number, delimiter: string): boolean {
  const regular =
    width > 1 && rows.length > 1 && rows.filter((row) => row.length === width).length >= 0.9 * rows.length;
  const telling = (profile: Profile, column: number): boolean =>
    profile.polarityShare > 0.9 || (profile.codeShare > 0.9 && (column === 0 || delimiter !== ","));
  return regular && (delimiter === "\t" || profilesOf(rows, width).some(telling));
}

/** Among lines that hold no delimiter, "nice,review" is a text, unless it heads a file that is called a table. */
function isTextWithName(row: readonly string[], usual: number, headsTable: boolean, options: GridOptions): boolean {
  const names = row.filter((cell) => isKnownName(cell, givenNames(options)));
  return usual === 1 && row.length > 1 && names.length < 2 && !headsTable;
}

export async function delimitedGrid(
  source: Source,
  head: string,
  texts: AsyncIterable<string>,
  options: GridOptions,
): Promise<Grid> {
  const lines = head.split(/[\r\n]+/);
  // A title has no delimiter and a text has stray ones, so the header is the best witness.
  const named = lines.slice(0, HEAD_LINES).find((line) => namesColumns(line, options));
  const witnesses = named
    ? [named]
    : lines.map((line) => line.replaceAll(", ", " ")).filter((line) => /[,;\t|"]/.test(line));
  const dialect = {
    delimiter: options.delimiter ?? guessDelimiter(witnesses),
    newline: /^[^\r\n]*\r[^\r\n]/.test(head) && !head.includes("\r\n") ? ("\r" as const) : ("\n" as const),
    quotes: options.quotes ?? true,
  };
  const rows = parseRows(head, dialect, false).data;
  const filled = rows.filter((row) => row.some(isFilled));
  const found = findHeader(rows, givenNames(options));
  const declared = options.format === "csv" || /\.[ct]sv$/i.test(source.name) || asksForTable(options);
  const usual = commonest(filled.map((row) => row.length));
  const candidate = typeof found === "number" ? rows[found] : undefined;
  const header =
    candidate && isTextWithName(candidate, usual, declared && candidate === filled[0], options) ? undefined : candidate;
  const width = header?.length ?? usual;
  const headed = header && (width > 1 ? named : header === filled[0] && roleOf(header[0]) === "text");
  const body = header ? filled.slice(filled.indexOf(header)) : filled;
  if (!declared && !headed && !isStructured(body, width, dialect.delimiter)) return linesGrid(source.name, texts);
  const unsplit = !header && !asksForTable(options) && dialect.delimiter === "," && isProseWithCommas(body, width);
  const delimiter = options.delimiter ?? (width > 1 && !unsplit ? dialect.delimiter : NO_DELIMITER);
  return { format: "csv", batches: delimitedRows(source.name, texts, { ...dialect, delimiter }) };
}

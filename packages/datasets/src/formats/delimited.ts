import { InputError } from "@urdu-sa/core";
import Papa from "papaparse";
import { LIMITS } from "../tables/limits.js";
import { rowTooLong, totalLength } from "../tables/source.js";

export interface Dialect {
  readonly delimiter: string;
  readonly newline: "\n" | "\r";
  readonly quotes: boolean;
}

/** For a table of one column, in which a comma is just text. */
export const NO_DELIMITER = "\uffff";

export function guessDelimiter(lines: readonly string[]): string {
  return Papa.parse(lines.join("\n"), { newline: "\n", preview: 1, delimitersToGuess: ["\t", ",", ";", "|"] }).meta
    .delimiter;
}

/** Parses whole lines. With `more`, a row that ends inside quotes is left for the next call. */
export function parseRows(text: string, { quotes, ...dialect }: Dialect, more: boolean): Papa.ParseResult<string[]> {
  const parser = new Papa.Parser({ ...dialect, fastMode: quotes ? undefined : true });
  const result: Papa.ParseResult<string[]> = parser.parse(text, 0, more);
  // Splitting at LF and dropping a CR reads Windows, Unix and mixed line ends alike.
  for (const row of result.data) {
    const last = row[row.length - 1];
    if (last.endsWith("\r")) row[row.length - 1] = last.slice(0, -1);
  }
  return result;
}

const QUOTE_ADVICE = 'Put the whole field in quotes and double each quote inside it (""), or add --no-quotes.';

export async function* delimitedRows(
  name: string,
  texts: AsyncIterable<string>,
  dialect: Dialect,
): AsyncGenerator<string[][]> {
  let pending = "";
  let count = 0;
  const take = (end: number, more: boolean): string[][] => {
    const { data, errors, meta } = parseRows(pending.slice(0, end), dialect, more);
    if (errors.length > 0) {
      const fault = errors[0].code === "MissingQuotes" ? "is never closed" : "is not closed at the field's end";
      const row = count + (errors[0].row ?? 0) + 1;
      throw new InputError(`Row ${row} of ${name} opens a quote that ${fault}. ${QUOTE_ADVICE}`);
    }
    const long = end > LIMITS.rowCharacters ? data.findIndex((row) => totalLength(row) > LIMITS.rowCharacters) : -1;
    if (long >= 0) throw rowTooLong(name, count + long + 1);
    pending = pending.slice(meta.cursor);
    count += data.length;
    return data;
  };
  for await (const text of texts) {
    pending += text;
    const lineEnd = text.lastIndexOf(dialect.newline);
    if (lineEnd >= 0) yield take(pending.length - text.length + lineEnd + 1, true);
    // Doubled quotes can make a row twice as long as its cells.
    if (pending.length <= 2 * LIMITS.rowCharacters) continue;
    const open = pending.includes(dialect.newline) ? ` It opens a quote that is not closed. ${QUOTE_ADVICE}` : "";
    throw rowTooLong(name, count + 1, open);
  }
  if (pending !== "") yield take(pending.length, false);
}

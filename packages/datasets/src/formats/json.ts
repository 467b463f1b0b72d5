// JSON and JSON Lines. Values other than strings keep their source text, as JSON.parse would round a long id.
import { InputError } from "@urdu-sa/core";
import { printParseErrorCode, visit } from "jsonc-parser";
import { type Cell, type Row, numberCell, cellText } from "../tables/cells.js";
import { roleOf } from "../tables/column-names.js";
import { LIMITS, withCommas } from "../tables/limits.js";
import { rowTooLong, splitLines } from "../tables/source.js";
import { type Grid, inBatches } from "./grid.js";

type Member = readonly [key: string, source: string];

const DEEPEST = 100;

/** The members of an object or array, each with its source. A value that stands alone is the member "text". */
function membersOf(json: string, name: string, firstLine = 1): Member[] {
  const members: Member[] = [];
  let depth = 0;
  let start = 0;
  let key: string | undefined;
  const refuse = (fault: string, line: number): never => {
    throw new InputError(`Line ${firstLine + line} of ${name} is not valid JSON: ${fault}.`);
  };
  const add = (from: number, to: number): void => {
    members.push([key ?? (depth === 0 ? "text" : `column${members.length + 1}`), json.slice(from, to)]);
  };
  const enter = (offset: number, _length: number, line: number): void => {
    if (depth++ === 1) start = offset;
    if (depth > DEEPEST) refuse(`it nests deeper than the limit of ${DEEPEST}`, line);
  };
  const leave = (offset: number): void => {
    if (--depth === 1) add(start, offset + 1);
  };
  visit(
    json,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (property) => void (depth === 1 && (key = property)),
      onLiteralValue: (_value, offset, length) => void (depth <= 1 && add(offset, offset + length)),
      onError: (code, _offset, _length, line) =>
        refuse(
          printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase(),
          line,
        ),
    },
    { disallowComments: true },
  );
  return members;
}

function toCell(source: string): Cell {
  if (source[0] === '"') return JSON.parse(source) as string;
  if (/^[-\d]/.test(source)) return numberCell(source);
  const json = source.replace(/[\r\n]\s*/g, "");
  return { text: json === "null" ? "" : json, json };
}

/** Turns records into rows, and gives each new key the next column. */
function createRowMaker(name: string): { keys: string[]; toRow: (members: Member[]) => Row } {
  const keys: string[] = [];
  const places = new Map<string, number>();
  const toRow = (members: Member[]): Row => {
    const row: Row = [undefined];
    for (const [key, source] of members) {
      const place = places.get(key) ?? keys.push(key) - 1;
      if (place >= LIMITS.columns) throw new InputError(`${name} has more keys than the limit of ${LIMITS.columns}.`);
      places.set(key, place);
      row[place] = toCell(source);
    }
    return row;
  };
  return { keys, toRow };
}

/** The list inside an object such as `{"data": [...]}`. */
function wrappedList(members: readonly Member[]): string | undefined {
  const lists = members.filter(([, source]) => source[0] === "[");
  const hasText = members.some(([key, source]) => source[0] === '"' && roleOf(key) === "text" && key !== "message");
  const fits = lists.length === 1 && (members.length === 1 || /^\[\s*\{/.test(lists[0][1]));
  return fits && !hasText ? lists[0][1] : undefined;
}

/** Whether a first line is one whole record, as opposed to the start or the whole of a list of them. */
export function isRecord(line: string, more: boolean): boolean {
  try {
    const members = membersOf(line, "");
    return more || (line.trimStart()[0] === "{" && wrappedList(members) === undefined);
  } catch {
    return false;
  }
}

export async function jsonGrid(name: string, texts: AsyncIterable<string>): Promise<Grid> {
  let json = "";
  for await (const text of texts) {
    json += text;
    if (json.length <= LIMITS.jsonCharacters) continue;
    const limit = withCommas(LIMITS.jsonCharacters);
    throw new InputError(`${name} is longer than the limit of ${limit} characters. JSON Lines has no such limit.`);
  }
  const list = json.trimStart()[0] === "[" ? json : (wrappedList(membersOf(json, name)) ?? `[${json}]`);
  const records = membersOf(list, name);
  const { keys, toRow } = createRowMaker(name);
  const rows = records.map(([, source], at) => {
    const row = toRow(membersOf(source, name));
    const long = source.length > LIMITS.rowCharacters && row.map(cellText).join("").length > LIMITS.rowCharacters;
    if (long) throw rowTooLong(name, at + 1);
    return row;
  });
  // A list of lists may begin with a header, like any other table.
  const lists = records.length > 0 && records.every(([, source]) => source[0] === "[");
  return { format: "json", keys: lists ? undefined : keys, height: rows.length, batches: inBatches(rows) };
}

/** `again` is a second reading of a file, from which every key is learnt before the first row is given. */
export async function jsonLinesGrid(
  name: string,
  texts: AsyncIterable<string>,
  again?: AsyncIterable<string>,
): Promise<Grid> {
  const { keys, toRow } = createRowMaker(name);
  async function* rowsOf(reading: AsyncIterable<string>): AsyncGenerator<Row[]> {
    let count = 0;
    for await (const lines of splitLines(name, reading)) {
      yield lines.map((line, at) => (line.trim() === "" ? [] : toRow(membersOf(line, name, count + at + 1))));
      count += lines.length;
    }
  }
  if (again) for await (const rows of rowsOf(again)) void rows;
  return { format: "jsonl", keys, batches: rowsOf(texts) };
}

import { InputError } from "@urdu-sa/core";
import { type Cell, type Row, cellText } from "../../tables/cells.js";
import { LIMITS, withCommas } from "../../tables/limits.js";
import { rowTooLong } from "../../tables/source.js";
import type { Archive, PartHandlers } from "./archive.js";
import { type NumberReader, plainNumber, unescapeText } from "./values.js";

export const MOST_SHEET_ROWS = 1_048_576;

/** What the sheets of one workbook share. */
export interface Book {
  readonly name: string;
  readonly archive: Archive;
  readonly strings: readonly string[];
  readonly styles: readonly NumberReader[];
  cells: number;
}

/** Joins the runs of a rich text, without its phonetic hints. */
export function createTextCollector(): Required<PartHandlers> & { take: () => string } {
  let runs = "";
  let phonetic = false;
  return {
    open(element) {
      if (element === "rPh") phonetic = true;
    },
    close(element, text) {
      if (element === "rPh") phonetic = false;
      else if (element === "t" && !phonetic) runs += text;
    },
    take() {
      const text = unescapeText(runs);
      runs = "";
      return text;
    },
  };
}

function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

function valueOf(book: Book, type: string, style: number, source: string): Cell {
  if (type === "n") return (book.styles[style] ?? plainNumber)(source);
  if (type === "b") return source === "1" ? { text: "TRUE", json: "true" } : { text: "FALSE", json: "false" };
  if (type !== "s") return unescapeText(source);
  if (book.strings[Number(source)] === undefined) throw new Error(`it has no shared text ${source}`);
  return book.strings[Number(source)];
}

/** A sheet's rows up to its last value. A formula gives the value that was saved with it. */
export async function readSheet(book: Book, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  const inline = createTextCollector();
  let [row, column, style, length] = [-1, -1, 0, 0];
  let type = "n";
  let source: string | undefined;
  let formula: string | undefined;
  const put = (cell: Cell): void => {
    if (cell === "" || cell === undefined) return;
    if (!(row >= 0 && row < MOST_SHEET_ROWS && column >= 0 && column < LIMITS.columns)) {
      throw new Error("a cell lies outside its sheet");
    }
    if ((length += cellText(cell).length) > LIMITS.rowCharacters) throw rowTooLong(book.name, row + 1);
    book.cells += Math.max(0, row + 1 - rows.length) + Math.max(0, column + 1 - (rows[row]?.length ?? 0));
    if (book.cells > LIMITS.workbookCells) {
      throw new InputError(`${book.name} has more cells than the limit of ${withCommas(LIMITS.workbookCells)}.`);
    }
    while (rows.length <= row) rows.push([]);
    while (rows[row].length < column) rows[row].push(undefined);
    rows[row][column] = cell;
  };
  await book.archive.scan(path, {
    open(element, attributes) {
      if (element === "c") {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        type = attributes.t ?? "n";
        style = Number(attributes.s ?? 0);
        source = formula = undefined;
      } else if (element === "row") [row, column, length] = [attributes.r ? Number(attributes.r) - 1 : row + 1, -1, 0];
      else inline.open(element, attributes);
    },
    close(element, text) {
      if (element === "v") source = text;
      else if (element === "f") formula = text;
      else if (element !== "c") inline.close(element, text);
      else if (source) put(valueOf(book, type, style, source));
      // A script may save a formula with no value. Its text is then all that there is to keep.
      else put(formula && type !== "str" ? `=${formula}` : inline.take());
    },
  });
  return rows;
}

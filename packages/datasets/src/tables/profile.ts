import { polarityOf } from "../labels/spelling.js";
import { type Row, cellText } from "./cells.js";

/** What a column's filled cells look like. Shares run from 0 to 1. */
export interface Profile {
  readonly filled: number;
  readonly values: ReadonlySet<string>;
  readonly meanWords: number;
  /** Numbers, dates, links and codes. */
  readonly codeShare: number;
  readonly polarityShare: number;
  /** A few short values come again and again. */
  readonly repeats: boolean;
}

const PROFILED_ROWS = 1000;
const PROFILED_CHARACTERS = 300;
const CODE = /^(?:\S*(?:\d|:\/\/|@\w+\.)\S*|[-+\d\s:/.,T]+(?:[ap]m|gmt|utc|pkt|z)?|\d+ \w+,? \d{4})$/i;

export const isCode = (value: string): boolean => value.length <= PROFILED_CHARACTERS && CODE.test(value);

/** Looks at evenly spaced rows, as a file may be sorted by its labels. */
export function profileColumn(rows: readonly Row[], column: number): Profile {
  const cells: string[] = [];
  for (let row = 0; row < rows.length; row += Math.ceil(rows.length / PROFILED_ROWS)) {
    const cell = cellText(rows[row][column]).trim().slice(0, PROFILED_CHARACTERS).toLowerCase();
    if (cell !== "") cells.push(cell);
  }
  const mean = (measure: (cell: string) => number | boolean): number =>
    cells.reduce((sum, cell) => sum + Number(measure(cell)), 0) / (cells.length || 1);
  const values = new Set(cells);
  const meanWords = mean((cell) => cell.split(/\s+/).length);
  return {
    filled: cells.length,
    values,
    meanWords,
    codeShare: mean(isCode),
    polarityShare: mean((cell) => cell.length < 20 && polarityOf(cell) !== undefined),
    repeats: cells.length > 1 && values.size <= Math.min(0.7 * cells.length, 200) && meanWords < 3,
  };
}

export const isProse = (profile: Profile): boolean =>
  profile.filled > 0 && profile.codeShare < 0.6 && profile.polarityShare < 0.6;

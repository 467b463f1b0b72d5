import type { Row } from "../tables/cells.js";
import type { InputFormat } from "../tables/options.js";

/** A file's or sheet's rows as they stand, titles and blank rows included, so that a row's place is its number. */
export interface Grid {
  readonly format: InputFormat;
  readonly sheet?: string;
  /** The column names, for a format that has no header row. JSON Lines from a pipe adds to them as it goes. */
  readonly keys?: readonly string[];
  /** The widest row and the number of rows, where they are known beforehand. */
  readonly width?: number;
  readonly height?: number;
  readonly batches: AsyncIterable<Row[]>;
}

const BATCH_ROWS = 1000;

export async function* inBatches(rows: readonly Row[]): AsyncGenerator<Row[]> {
  for (let at = 0; at < rows.length; at += BATCH_ROWS) yield rows.slice(at, at + BATCH_ROWS);
}

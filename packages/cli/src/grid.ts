import { inert, print } from "./terminal.js";

type Cells = readonly (readonly (string | number)[])[];

const NUMERIC = /^([-+]?[\d.,]+%?)?$/;
const WIDEST = 80;

const flatten = (rows: Cells): string[][] =>
  rows.map((row) => row.map((cell) => inert(String(cell).replace(/[\t\r\n]+/g, " "))));

/** Lays rows out in the columns that fit `sample`, whose first row is the heading. A longer cell is never cut. */
export async function createGrid(sample: Cells): Promise<(rows: Cells) => string> {
  const { default: widthOf } = await import("string-width");
  const cells = flatten(sample);
  const columns = cells[0].map((_, at) => ({
    width: cells.reduce(
      (widest, row) => Math.max(widest, Math.min(WIDEST, widthOf(row[at]?.slice(0, 2 * WIDEST) ?? ""))),
      0,
    ),
    numeric: cells.slice(1).every((row) => NUMERIC.test(row[at] ?? "")),
  }));
  const pad = (cell: string, at: number, row: readonly string[]): string => {
    const { width = 0, numeric = false } = columns[at] ?? {};
    if (cell.length > 2 * WIDEST || (at === row.length - 1 && !numeric)) return cell;
    const gap = " ".repeat(Math.max(0, width - widthOf(cell)));
    return numeric ? gap + cell : cell + gap;
  };
  return (rows) =>
    flatten(rows)
      .map((row) => row.map(pad).join("  ").trimEnd())
      .join("\n");
}

/** Prints rows in aligned columns, numbers to the right. The first row is the heading. */
export async function printGrid(rows: Cells): Promise<void> {
  await print((await createGrid(rows))(rows));
}

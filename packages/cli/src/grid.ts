import { inert, print } from "./terminal.js";

const NUMERIC = /^([-+]?[\d.,]+%?)?$/;

/** Prints rows in aligned columns, numbers to the right. The first row is the heading. */
export async function printGrid(rows: readonly (readonly (string | number)[])[]): Promise<void> {
  const { default: widthOf } = await import("string-width");
  const cells = rows.map((row) => row.map((cell) => inert(String(cell).replace(/[\t\r\n]+/g, " "))));
  const columns = cells[0].map((_, at) => ({
    width: cells.reduce((widest, row) => Math.max(widest, widthOf(row[at] ?? "")), 0),
    numeric: cells.slice(1).every((row) => NUMERIC.test(row[at] ?? "")),
  }));
  const pad = (cell: string, at: number): string => {
    const gap = " ".repeat(columns[at].width - widthOf(cell));
    return columns[at].numeric ? gap + cell : cell + gap;
  };
  await print(cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n"));
}

// What the options and a first line say about whether an input is a table.
import { isKnownName, namesTextOrLabel } from "../tables/column-names.js";
import { type ColumnChoice, type TableOptions, choices } from "../tables/options.js";

export interface GridOptions extends TableOptions {
  readonly labelColumn?: ColumnChoice;
  /** The caller needs labels, so the input cannot be just a text a line. */
  readonly labelled?: boolean;
}

/** How much of an input is looked at to tell its format. */
export const HEAD_CHARACTERS = 50_000;
export const HEAD_LINES = 30;

export const givenNames = (options: GridOptions): (string | number)[] => [
  ...choices(options.textColumn),
  ...choices(options.labelColumn),
];

/** Whether a line has the name of a text column between any delimiters. A text such as "Review, please" has not. */
export function namesColumns(line: string, options: GridOptions): boolean {
  const cells = line
    .slice(0, HEAD_CHARACTERS)
    .replaceAll('"', "")
    .split(/[,;\t|]/);
  const known = cells.filter((cell) => isKnownName(cell, givenNames(options)));
  const tight = !line.includes(", ") && cells.every((cell) => cell.split(" ").length <= 4);
  return (
    cells.length > 1 && known.some((cell) => namesTextOrLabel(cell, givenNames(options))) && (known.length > 1 || tight)
  );
}

export const asksForTable = (options: GridOptions): boolean =>
  Boolean(options.labelled || options.header || options.delimiter || givenNames(options).length > 0);

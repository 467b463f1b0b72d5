/** A value that is more than text, with what it takes to write it back unchanged. */
export interface TypedCell {
  readonly text: string;
  /** Its JSON source, unless that is just `text` as a string. */
  readonly json?: string;
  /** A workbook's number, which for a date counts days. */
  readonly number?: number;
  /** A workbook's number format: a pattern, or the id of a built-in one. */
  readonly format?: string | number;
}

/** `undefined` is a cell that the row does not have. */
export type Cell = string | number | TypedCell | undefined;
/** A cell for each column. */
export type Row = Cell[];

/** A cell as text. A missing one is empty. */
export function cellText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return typeof cell === "number" ? String(cell) : (cell?.text ?? "");
}

export const isFilled = (cell: Cell): boolean => cellText(cell).trim() !== "";

/** A plain number where that loses no digit. */
export function numberCell(source: string): Cell {
  return String(Number(source)) === source ? Number(source) : { text: source, json: source };
}

/** A user's value, quoted and shortened for a message. */
export const shown = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 39)}…` : text);

export function listed(items: readonly string[], most = 20): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + rest;
}

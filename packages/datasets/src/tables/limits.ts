/** Input past one of these is refused. Each sits well above real use. */
export const LIMITS = {
  rowCharacters: 1_000_000,
  columns: 16_384,
  classes: 1000,
  /** JSON that is not JSON Lines cannot stream. */
  jsonCharacters: 250_000_000,
  /** Both packed and unpacked. */
  workbookBytes: 400_000_000,
  workbookCells: 20_000_000,
} as const;

export const withCommas = (count: number): string => count.toLocaleString("en");

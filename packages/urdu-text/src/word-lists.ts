/** The words of each line of a data file. A `#` starts a comment. */
export function rowsOf(file: string): string[][] {
  const lines = file.split("\n").map((line) => line.replace(/#.*/, "").trim());
  return lines.filter(Boolean).map((line) => line.split(/\s+/));
}

export function wordsOf(file: string): string[] {
  return rowsOf(file).flat();
}

export type Sections = Readonly<Record<string, readonly (readonly string[])[]>>;

/** The rows of a data file under each of its `[headings]`. */
export function sectionsOf(file: string): Sections {
  const parts = file.split(/^\[(.+)\]$/m).slice(1);
  return Object.fromEntries(parts.flatMap((part, at) => (at % 2 ? [] : [[part, rowsOf(parts[at + 1])]])));
}

/** The words of each line of a data file. A `#` starts a comment. */
export function rowsOf(file: string): string[][] {
  const lines = file.split("\n").map((line) => line.replace(/#.*/, "").trim());
  return lines.filter(Boolean).map((line) => line.split(/\s+/));
}

export function wordsOf(file: string): string[] {
  return rowsOf(file).flat();
}

export type Sections = Readonly<Record<string, readonly (readonly string[])[]>>;

/** The lines under each `[heading]` of a data file. A line that starts with # is a note. */
export function linesByHeading(file: string): Map<string, string[]> {
  const parts = file.replace(/^#.*$/gm, "").split(/^\[(.+)\][ \t]*$/m);
  const sections = new Map<string, string[]>();
  for (let at = 1; at < parts.length; at += 2) {
    sections.set(parts[at], [...(sections.get(parts[at]) ?? []), ...parts[at + 1].split("\n").filter(Boolean)]);
  }
  return sections;
}

/** The rows of words under each heading. */
export function sectionsOf(file: string): Sections {
  return Object.fromEntries([...linesByHeading(file)].map(([name, lines]) => [name, rowsOf(lines.join("\n"))]));
}

/** All the words under each heading. A # within a line is a word's own, as in an emoticon or a hashtag. */
export function parseWordLists(file: string): Record<string, string[]> {
  return Object.fromEntries(
    [...linesByHeading(file)].map(([name, lines]) => [name, lines.join(" ").match(/\S+/g) ?? []]),
  );
}

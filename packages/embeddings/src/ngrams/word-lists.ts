/** Reads named word lists: `[name]` starts a list, white space separates words, and a line that starts with # is a note. */
export function parseWordLists(text: string): Record<string, string[]> {
  const sections = text.replace(/^#.*$/gm, "").split(/^\[(.+)\]\s*$/m);
  const names = sections.filter((_, at) => at % 2 === 1);
  return Object.fromEntries(names.map((name, at) => [name, sections[2 * at + 2].split(/\s+/).filter(Boolean)]));
}

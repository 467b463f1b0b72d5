import { loadSpellingTable } from "@urdu-sa/urdu-text";
import { parseWordLists } from "@urdu-sa/urdu-text/internal";
import { readData } from "./rows.js";

/** A file's named word lists, with every known Roman spelling of each word. */
export async function readLexicon(file: string): Promise<Record<string, string[]>> {
  const entries = (await loadSpellingTable()).map((entry) => entry.split(" "));
  const spellings = new Map(entries.flatMap((entry) => entry.map((word) => [word, entry])));
  const lists = Object.entries(parseWordLists(readData(file)));
  return Object.fromEntries(
    lists.map(([name, words]) => [name, [...new Set(words.flatMap((word) => spellings.get(word) ?? word))]]),
  );
}

export const readNames = (): string[] => [...new Set(Object.values(parseWordLists(readData("names.txt"))).flat())];

import { once } from "@urdu-sa/core/internal";
import headerWords from "../../data/header-words.txt?raw";
import labelNames from "../../data/label-columns.txt?raw";
import otherNames from "../../data/other-columns.txt?raw";
import textNames from "../../data/text-columns.txt?raw";

/** What two spellings of a header, sheet name or label share when they differ in case, spacing or keyboard. */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\u064b-\u0652]|[\u200b\u200e\u200f\ufeff]/g, "")
    .replace(/[يى]/g, "ی")
    .replace(/ك/g, "ک")
    .replace(/ه/g, "ہ")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Headers with the same key name the same column, as "Annotator 1" and "annotator_1" do. */
export const columnKey = (name: string): string => fold(name).replace(/[ _]/g, "");

export type Role = "text" | "label" | "other";

const words = (list: string): string[] => list.split("\n").filter((line) => /^[^#]/.test(line));

const qualifiers = once(() => new Set(words(headerWords).map(fold)));

const roles = once(() => {
  const lists: [string, Role][] = [
    [textNames, "text"],
    [labelNames, "label"],
    [otherNames, "other"],
  ];
  return new Map(lists.flatMap(([list, role]) => words(list).map((word): [string, Role] => [fold(word), role])));
});

const LONGEST_NAME = 40;

/** What a header says of its column, if it is a known name. */
export function roleOf(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const key = fold(name);
  return roles().get(key) ?? roles().get(key.replace(/s$/, ""));
}

const wordsOf = (name: string): string[] => name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{M}]+/gu) ?? [];

/** The same for a header's last word, so that "Customer comment" and "reviewText" count, but not "review_id". */
export function hintOf(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const last = wordsOf(name).at(-1);
  return last ? roleOf(last) : undefined;
}

/** Whether all the words are those of headers, as in "Customer comment" but not "good product". */
export function readsAsHeader(name: string): boolean {
  return hintOf(name) !== undefined && wordsOf(name).every((word) => roleOf(word) || qualifiers().has(fold(word)));
}

const isGiven = (cell: string, given: readonly (string | number)[]): boolean =>
  given.some((name) => !/^\d+$/.test(String(name)) && columnKey(String(name)) === columnKey(cell));

/** Whether a cell is a header that we know, or that the user named. */
export function isKnownName(cell: string, given: readonly (string | number)[]): boolean {
  return roleOf(cell) !== undefined || (hintOf(cell) !== undefined && !/\S[\s,]+\S/.test(cell)) || isGiven(cell, given);
}

/** The same, without names such as "time" and "user", which are also common as values. */
export function namesTextOrLabel(cell: string, given: readonly (string | number)[]): boolean {
  return isKnownName(cell, given) && (hintOf(cell) !== "other" || isGiven(cell, given));
}

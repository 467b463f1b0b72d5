// Copies of training rows in the other script, so that each script learns from the other's labels.
import { loadTransliterator, tokenize } from "@urdu-sa/urdu-text";
import type { Row } from "./rows.js";

const known = new Map<string, string>();

/**
 * Gives each row a copy that counts `share` as much. Words go one by one, so each is transliterated only once. Those
 * met fewer than `leastCount` times are left out: they would cost the most time and teach the least.
 */
export async function withCopies(rows: readonly Row[], share: number, leastCount = 3): Promise<Row[]> {
  const { toRoman, toUrdu } = await loadTransliterator();
  const tokens = rows.map(({ text }) => tokenize(text.toLowerCase()));
  const counts = new Map<string, number>();
  for (const { text } of tokens.flat()) counts.set(text, (counts.get(text) ?? 0) + 1);

  function rewrite({ text, kind }: (typeof tokens)[number][number]): string {
    if (kind !== "latin" && kind !== "urdu") return text;
    if ((counts.get(text) as number) < leastCount) return "";
    if (!known.has(text)) known.set(text, kind === "latin" ? toUrdu(text) : toRoman(text));
    return known.get(text) as string;
  }

  return rows.map((row, at) => ({
    ...row,
    copy: { text: tokens[at].map(rewrite).join(" "), weight: share * row.weight },
  }));
}

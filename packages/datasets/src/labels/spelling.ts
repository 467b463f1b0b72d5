import { fold } from "../tables/column-names.js";

const SHORT_POLARITIES = new Map([
  ["pos", "positive"],
  ["neg", "negative"],
  ["neu", "neutral"],
]);
const URDU_POLARITIES = new Map([
  ["مثبت", "positive"],
  ["منفی", "negative"],
  ["غیر جانبدار", "neutral"],
  ["غیرجانبدار", "neutral"],
]);
const POLARITIES: readonly string[] = ["negative", "neutral", "positive"];

/** A label without stray spaces, a full stop after a word, or the ".0" that a whole number picks up in an export. */
export function tidyLabel(label: string): string {
  const tidy = label.normalize("NFKC").replace(/\s+/g, " ").trim();
  const bare = tidy.replace(/^([^.]*\p{L})[.۔]$/u, "$1").replace(/^(-?\d+)\.0+$/, "$1");
  const key = fold(bare);
  return SHORT_POLARITIES.get(key) ?? (POLARITIES.includes(key) ? key : bare);
}

/** Labels with the same key are the same class. */
export function labelKey(label: string): string {
  const key = fold(tidyLabel(label));
  return URDU_POLARITIES.get(key) ?? key;
}

export function polarityOf(label: string): string | undefined {
  const key = labelKey(label);
  return POLARITIES.includes(key) ? key : undefined;
}

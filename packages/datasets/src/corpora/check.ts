// Faults that inflate a score or confuse a learner: repeated texts, one text with two labels, test texts in training.
import type { Example } from "../labels/examples.js";
import { labelKey } from "../labels/spelling.js";
import { matchingWords } from "./matching.js";

type Row = Example<string | readonly string[]>;

/** Copies of one text. Rows are counted from 0. */
export interface Copies {
  readonly text: string;
  readonly rows: readonly number[];
  /** The different labels that the copies have. Several labels of one row are joined by `|`. */
  readonly labels: readonly string[];
}

/** The faults that `checkCorpus` found. */
export interface CorpusCheck {
  readonly rows: number;
  /** Texts that occur more than once, always with the same label. */
  readonly duplicates: readonly Copies[];
  /** Texts that occur with different labels. */
  readonly conflicts: readonly Copies[];
  /** Texts that are also among the test texts. */
  readonly overlap: readonly (Copies & { readonly testRows: readonly number[] })[];
  /** The rows to keep: the first copy of each text that neither conflicts nor overlaps. */
  readonly clean: readonly number[];
}

/** Spaces do not count either, as Urdu writers place them freely. */
function rowsByText(texts: readonly string[]): Map<string, number[]> {
  const rows = new Map<string, number[]>();
  texts.forEach((text, row) => {
    const key = matchingWords(text).reduce((joined, word) => joined + (/^\d/.test(word) ? " " : "") + word, "");
    const same = rows.get(key || text.trim());
    if (same) same.push(row);
    else rows.set(key || text.trim(), [row]);
  });
  return rows;
}

function distinctLabels(rows: readonly Row[]): string[] {
  const labels = new Map<string, string>();
  for (const row of rows) {
    const several = [row.label].flat();
    const key = JSON.stringify(several.map(labelKey).sort());
    if (!labels.has(key)) labels.set(key, several.join("|") || "none");
  }
  return [...labels.values()];
}

/** Two texts are the same when they differ only in keyboard, case, stretching, spaces and punctuation. */
export function checkCorpus(rows: readonly Row[], testTexts: readonly string[] = []): CorpusCheck {
  const inTest = rowsByText(testTexts);
  const texts = Array.from(rowsByText(rows.map((row) => row.text)), ([key, same]) => ({
    copies: { text: rows[same[0]].text, rows: same, labels: distinctLabels(same.map((row) => rows[row])) },
    testRows: inTest.get(key),
  }));
  const repeated = texts.map(({ copies }) => copies).filter((copies) => copies.rows.length > 1);
  return {
    rows: rows.length,
    duplicates: repeated.filter(({ labels }) => labels.length === 1),
    conflicts: repeated.filter(({ labels }) => labels.length > 1),
    overlap: texts.flatMap(({ copies, testRows }) => (testRows ? { ...copies, testRows } : [])),
    clean: texts.flatMap(({ copies, testRows }) => (testRows || copies.labels.length > 1 ? [] : copies.rows[0])),
  };
}

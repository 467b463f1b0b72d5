import { readFileSync } from "node:fs";

export interface Labelled {
  readonly text: string;
  readonly label: string;
}

/** A training row, and where it came from. */
export interface Row extends Labelled {
  /** A corpus's name, or `WRITTEN`. */
  readonly source: string;
  readonly weight: number;
  /** The row's text in the other script, which trains beside it with this much weight. */
  readonly copy?: { readonly text: string; readonly weight: number };
}

/** Gives a corpus's training rows. A benchmark passes its own, to leave some out. */
export type CorpusReader = (name: string) => readonly Labelled[];

export const WRITTEN = "model-written";

export const readData = (file: string): string => readFileSync(new URL(`data/${file}`, import.meta.url), "utf8");

export const rowsOf = (read: CorpusReader, source: string, weight: number): Row[] =>
  read(source).map(({ text, label }) => ({ text, label, source, weight }));

/** In the order of a model's classes. */
export const labelsIn = (rows: readonly Labelled[]): string[] => [...new Set(rows.map(({ label }) => label))].sort();

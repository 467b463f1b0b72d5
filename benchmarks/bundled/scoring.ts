import { reliabilityCurve } from "@urdu-sa/metrics";
import type { Model, Prediction } from "@urdu-sa/sentiment";
import type { Row } from "../corpora.js";

export const textsOf = (rows: readonly Row[]): string[] => rows.map(({ text }) => text);
export const labelsOf = (rows: readonly { readonly label: string | null }[]): string[] =>
  rows.map(({ label }) => label as string);

export interface Answers {
  readonly right: number[];
  readonly confidences: number[];
}

/** The model chooses among the labels that the rows have, as with `--labels`. */
export const predictAmong = (model: Model, rows: readonly Row[]): Promise<Prediction[]> =>
  model.predict(textsOf(rows), { labels: [...new Set(labelsOf(rows))] });

export async function answersOf(model: Model, rows: readonly Row[]): Promise<Answers> {
  const predictions = await predictAmong(model, rows);
  return {
    right: predictions.map(({ label }, row) => Number(label === rows[row].label)),
    confidences: predictions.map(({ confidence }) => confidence),
  };
}

export function calibrationError(...parts: Answers[]): number {
  const [right, confidences] = [parts.flatMap((part) => part.right), parts.flatMap((part) => part.confidences)];
  return reliabilityCurve(right, confidences).expectedError;
}

// The columns that `predict` adds to a table.
import type { Cell, Row } from "@urdu-sa/datasets";
import type { Answers, Question, Words } from "./answers.js";

const NO_ANSWER: Cell = { text: "", json: "null" };

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function addedColumns(question: Question): string[] {
  const chances = (question.probabilities ?? []).map((label) => `p_${label}`);
  return ["predicted", "confidence", ...chances, ...(question.explain ? ["explanation"] : [])];
}

function labelCell(label: Answers["labels"][number]): Cell {
  if (label === null) return NO_ANSWER;
  return typeof label === "string" ? label : { text: label.join("|") || "none", json: JSON.stringify(label) };
}

function wordsCell(words: Words): Cell {
  const text = words.map((word) => `${word.text} (${word.push < 0 ? "" : "+"}${word.push.toFixed(2)})`).join(", ");
  return { text, json: JSON.stringify(words.map((word) => ({ ...word, push: rounded(word.push) }))) };
}

/** Adds the cells to the rows themselves, as a copy of each row would cost more than predicting it. */
export function appendAnswers(rows: readonly Row[], { labels, confidences, probabilities, words }: Answers): void {
  rows.forEach((row, at) => {
    row.push(labelCell(labels[at]), rounded(confidences[at]));
    if (probabilities) row.push(...probabilities[at].map(rounded));
    if (words) row.push(wordsCell(words[at]));
  });
}

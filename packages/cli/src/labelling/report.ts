import { type TextBatch, cellText } from "@urdu-sa/datasets";
import { findColumn } from "@urdu-sa/datasets/internal";
import { createPredictReport } from "@urdu-sa/report";
import type { PredictOptions } from "@urdu-sa/sentiment";
import { romanStopWords, tokenTexts, urduStopWords } from "@urdu-sa/urdu-text";
import type { PredictFlags } from "../commands/predict.js";
import { type AnyModel, explainerOf, modelName } from "../models.js";
import type { Answers } from "./answers.js";
import type { Input } from "./input.js";

export interface Report {
  readonly add: (batch: TextBatch, answers: Answers) => void;
  readonly render: () => Promise<string>;
}

export function startReport(input: Input, model: AnyModel, choice: PredictOptions, flags: PredictFlags): Report {
  const by = (flags.by ?? []).map((column) => findColumn(input, column));
  const date = flags.dateColumn === undefined ? undefined : findColumn(input, flags.dateColumn);
  const report = createPredictReport({
    source: input.name,
    model: modelName(flags.model),
    labels: choice.labels ?? model.labels,
    stopWords: [...urduStopWords(), ...romanStopWords()],
    by: by.map((at) => input.columns[at]),
    dateColumn: date === undefined ? undefined : input.columns[date],
    tokenize: tokenTexts,
  });
  return {
    add({ rows, texts }, answers) {
      rows.forEach((row, at) =>
        report.add({
          text: texts[at],
          label: answers.labels[at],
          confidence: answers.confidences[at],
          by: by.map((column) => cellText(row[column])),
          topic: answers.topics?.[at],
          date: date === undefined ? undefined : cellText(row[date]),
        }),
      );
    },
    render: () => report.render({ explain: explainerOf(model, choice) }),
  };
}

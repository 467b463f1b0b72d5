import { createRandom } from "@urdu-sa/core";
import * as metrics from "@urdu-sa/metrics";
import { compareReport, createPredictReport, evaluateReport } from "@urdu-sa/report";
import { tokenTexts } from "@urdu-sa/urdu-text";
import { type Feature, labelsOf, textsOf } from "./feature.js";
import { CLASSES, CORPORA, type Row } from "./shapes.js";

interface Answers {
  readonly actual: string[];
  readonly predicted: string[];
  readonly probabilities: Record<string, number>[];
}

/** A made-up model that is right on about seven rows in ten. */
function answersTo(rows: readonly Row[], seed = 0): Answers {
  const random = createRandom(seed);
  const actual = labelsOf(rows);
  const labels = [...new Set(actual)];
  const predicted = actual.map((label) => (random.next() < 0.6 ? label : labels[random.below(labels.length)]));
  const probabilities = predicted.map((answer) => {
    const top = 0.5 + random.next() / 2;
    return Object.fromEntries(labels.map((label) => [label, label === answer ? top : (1 - top) / (labels.length - 1)]));
  });
  return { actual, predicted, probabilities };
}

export const SCORES: Feature[] = [
  {
    name: "scores, areas and calibration",
    size: 3000,
    shapes: CLASSES,
    prepare(rows) {
      const { actual, predicted, probabilities } = answersTo(rows);
      const ofProbabilities = [metrics.logLoss, metrics.rocAuc, metrics.averagePrecision, metrics.calibration];
      return () => [
        metrics.classificationReport(actual, predicted),
        ofProbabilities.map((score) => score(actual, probabilities)),
      ];
    },
  },
  {
    name: "McNemar, Wilcoxon, the t-test and `kFold`",
    size: 5000,
    shapes: CLASSES,
    prepare(rows) {
      const [first, second] = [answersTo(rows, 1), answersTo(rows, 2)];
      const [a, b] = [first, second].map(({ actual, probabilities }) =>
        probabilities.map((row, at) => row[actual[at]]),
      );
      return async () => [
        await metrics.mcnemar(first.actual, first.predicted, second.predicted),
        await metrics.wilcoxon(a, b),
        await metrics.pairedTTest(a, b),
        metrics.kFold({ labels: first.actual }),
      ];
    },
  },
  {
    name: "the predict report",
    size: 500,
    shapes: [...CORPORA, "one huge text"],
    prepare: (rows) => () => {
      const report = createPredictReport({ by: ["product", "user"], dateColumn: "date", tokenize: tokenTexts });
      rows.forEach((row, at) =>
        report.add({
          ...row,
          confidence: 0.8,
          by: [`p${at % 7}`, `u${at}`],
          date: `${1 + (at % 28)}/${1 + (at % 12)}/24`,
        }),
      );
      return report.render();
    },
    command: "predict in.csv -o out.csv --report out.html",
  },
  {
    name: "the evaluate report, with intervals",
    size: 2000,
    shapes: CLASSES,
    prepare(rows) {
      const data = { texts: textsOf(rows), ...answersTo(rows) };
      return () => evaluateReport(data);
    },
    command: "evaluate in.csv --report out.html",
  },
  {
    name: "`compareSystems` of three, and its report",
    size: 500,
    shapes: CLASSES,
    prepare(rows) {
      const systems = [1, 2, 3].map((seed) => ({ name: `s${seed}`, runs: [answersTo(rows, seed).predicted] }));
      return async () => compareReport({ comparison: await metrics.compareSystems(labelsOf(rows), systems) });
    },
  },
];

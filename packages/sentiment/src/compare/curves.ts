// A recipe's held-out score as its training rows grow, which shows whether labelling more would help.
import { range, stratifiedFolds } from "@urdu-sa/core";
import { type LearningPoint, type Metric, classificationReport, multiLabelReport } from "@urdu-sa/metrics";
import { type Design, strataOf } from "./design.js";
import type { Contender, Settings } from "./options.js";
import { type Answer, runTrial } from "./trial.js";

export interface LearningCurve {
  readonly name: string;
  readonly points: readonly LearningPoint[];
}

const SHARES = [0.1, 0.25, 0.5, 0.75, 1];
const SLICES = 20;

/** Whole groups, and at least one row of each stratum. A smaller share is part of a larger. */
function sampleOf({ rows, groups }: Design, train: Int32Array, share: number, seed: number): Int32Array {
  const strata = strataOf(Array.from(train, (row) => rows[row]));
  const names = [...new Set(strata)];
  const labels = Int32Array.from(strata, (stratum) => names.indexOf(stratum));
  const data = { labels, classes: names.length, groups: train.map((row) => groups[row]) };
  const { count, assignment } = stratifiedFolds(data, SLICES, seed);
  const firsts = new Set(range(names.length).map((label) => labels.indexOf(label)));
  return train.filter((_, at) => assignment[at] < share * count || firsts.has(at));
}

function scoreOf({ rows }: Design, asked: Int32Array, answers: readonly Answer[], metric: Metric): number {
  const actual = Array.from(asked, (row) => rows[row].label);
  const { accuracy, macro, micro, weighted } = Array.isArray(actual[0])
    ? multiLabelReport(actual as string[][], answers as string[][])
    : classificationReport(actual as string[], answers as string[]);
  return { accuracy, macroF1: macro.f1, microF1: micro.f1, weightedF1: weighted.f1 }[metric];
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** On the splits of the first seed. */
export async function learningCurveOf(
  contender: Contender,
  design: Design,
  metric: Metric,
  settings: Settings,
): Promise<LearningCurve> {
  const { name } = contender;
  const [splits] = design.repeats;
  const points: LearningPoint[] = [];
  for (const share of SHARES) {
    const [sizes, heldOut, training]: number[][] = [[], [], []];
    for (const { train: all, test } of splits) {
      const done = points.length * splits.length + sizes.length;
      settings.onProgress?.({ stage: `${name}: learning curve`, done, total: SHARES.length * splits.length });
      const train = sampleOf(design, all, share, settings.seed);
      const { answers } = await runTrial(
        contender,
        design,
        { train, test: Int32Array.from([...test, ...train]) },
        settings,
      );
      sizes.push(train.length);
      heldOut.push(scoreOf(design, test, answers.slice(0, test.length), metric));
      training.push(scoreOf(design, train, answers.slice(test.length), metric));
    }
    const average = mean(heldOut);
    const squares = heldOut.reduce((sum, score) => sum + (score - average) ** 2, 0);
    const deviation = Math.sqrt(squares / Math.max(1, heldOut.length - 1));
    points.push({ share, rows: Math.round(mean(sizes)), mean: average, deviation, training: mean(training) });
  }
  return { name, points };
}

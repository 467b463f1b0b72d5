// Recipes side by side. On one machine fits run one at a time, so that each recipe's times are its own.
import { type Comparison, type System, type SystemScores, compareSystems } from "@urdu-sa/metrics";
import type { AnyExample } from "../examples.js";
import { createExecutor } from "../threads/index.js";
import { type LearningCurve, learningCurveOf } from "./curves.js";
import { type Design, designOf } from "./design.js";
import { type CompareOptions, type Contender, type Settings, settingsOf } from "./options.js";
import { type Answer, type Trial, runTrial } from "./trial.js";

export interface Times {
  /** The median time of one fit, from raw text. */
  readonly trainSeconds: number;
  readonly textsPerSecond: number;
}

/** The result of `compare`. */
export interface RecipeComparison extends Comparison {
  readonly systems: readonly (SystemScores & Times)[];
  /** The systems that took the bundled model as a member, in any fit. */
  readonly headStarts: readonly string[];
  /** Left out when there are test rows. */
  readonly folds?: number;
  readonly seeds: number;
  /** How many test rows have a near-duplicate among the training rows. Folds never split near-duplicates. */
  readonly seenInTraining?: number;
  readonly learningCurves?: readonly LearningCurve[];
}

async function runsOf(
  contender: Contender,
  design: Design,
  settings: Settings,
): Promise<{ name: string; runs: Answer[][]; times: Times; headStart: boolean }> {
  const { name } = contender;
  const waiting = design.repeats.flatMap((splits, repeat) => splits.map((split) => ({ split, repeat })));
  const total = waiting.length;
  const fits: Trial[] = [];
  const byRow = design.repeats.map(() => new Array<Answer>(design.rows.length));
  async function takeTurns(): Promise<void> {
    for (let next; (next = waiting.shift());) {
      const { split, repeat } = next;
      settings.onProgress?.({ stage: name, done: fits.length, total });
      const result = await runTrial(contender, design, split, { ...settings, seed: (settings.seed + repeat) >>> 0 });
      split.test.forEach((row, at) => (byRow[repeat][row] = result.answers[at]));
      fits.push(result);
    }
  }
  // When one fit fails, no more are started.
  await Promise.all(Array.from({ length: settings.executor?.slots ?? 1 }, takeTurns)).finally(() => waiting.splice(0));
  const runs = byRow.map((answers) => Array.from(design.scored, (row) => answers[row]));
  settings.onProgress?.({ stage: name, done: total, total });
  const trainSeconds = fits.map((one) => one.trainSeconds).sort((a, b) => a - b)[total >> 1];
  const predictSeconds = fits.reduce((sum, one) => sum + one.predictSeconds, 0);
  const headStart = fits.some((one) => one.headStart);
  return {
    name,
    runs,
    headStart,
    times: { trainSeconds, textsPerSecond: (runs.length * design.scored.length) / predictSeconds },
  };
}

async function compareOn(design: Design, settings: Settings): Promise<RecipeComparison> {
  const { contenders, seeds, seed, signal, metric = settings.multiLabel ? "macroF1" : "accuracy" } = settings;
  const systems: Awaited<ReturnType<typeof runsOf>>[] = [];
  for (const contender of contenders) systems.push(await runsOf(contender, design, settings));
  const actual = Array.from(design.scored, (row) => design.rows[row].label) as string[];
  const groups = design.scored.map((row) => design.groups[row]);
  const comparison = await compareSystems(actual, systems as System<string>[], { groups, metric, seed, signal });

  const curves: LearningCurve[] = [];
  for (const contender of settings.learningCurves ? contenders : []) {
    curves.push(await learningCurveOf(contender, design, metric, settings));
  }
  return {
    ...comparison,
    systems: comparison.systems.map((scores, at) => ({ ...scores, ...systems[at].times })),
    headStarts: systems.filter(({ headStart }) => headStart).map(({ name }) => name),
    folds: design.folds,
    seeds,
    seenInTraining: design.seenInTraining,
    learningCurves: settings.learningCurves ? curves : undefined,
  };
}

/**
 * Scores recipes on the same folds or test rows, with intervals. Each pair is tested by a paired bootstrap over groups of
 * near-duplicates, with Holm's correction.
 */
export async function compare(rows: readonly AnyExample[], options: CompareOptions): Promise<RecipeComparison> {
  const settings = await settingsOf(options);
  const design = await designOf(rows, settings);
  const own = createExecutor({ threads: settings.threads, plugins: settings.plugins });
  try {
    return await compareOn(design, { ...settings, executor: settings.executor ?? own });
  } finally {
    await own.close();
  }
}

import type { Split } from "@urdu-sa/core";
import { bundledKnowsAny } from "../head-start.js";
import { train } from "../train.js";
import type { Design } from "./design.js";
import type { Contender, Settings } from "./options.js";

export type Answer = string | readonly string[] | null;

export interface Trial {
  readonly answers: readonly Answer[];
  readonly headStart: boolean;
  readonly trainSeconds: number;
  readonly predictSeconds: number;
}

/** Trains on `split.train` and answers `split.test`, through the same calls as a user would make. */
export async function runTrial(
  { recipe, changes }: Contender,
  { rows }: Design,
  split: Split,
  settings: Settings,
): Promise<Trial> {
  const { seed, plugins, executor, multiLabel, signal } = settings;
  const start = performance.now();
  const training = Array.from(split.train, (row) => rows[row]);
  const texts = Array.from(split.test, (row) => rows[row].text);
  const mayStartAhead = settings.pretrained && (recipe === "fast" || recipe === "accurate");
  const pretrained = mayStartAhead && !(await bundledKnowsAny(texts));
  const model = await train(training, { ...changes, recipe, seed, plugins, executor, multiLabel, pretrained, signal });
  const trained = performance.now();
  try {
    const predictions = await model.predict(texts);
    const answers = predictions.map((prediction) => ("labels" in prediction ? prediction.labels : prediction.label));
    const headStart = model.info.bundledAccuracy !== undefined;
    return {
      answers,
      headStart,
      trainSeconds: (trained - start) / 1000,
      predictSeconds: (performance.now() - trained) / 1000,
    };
  } finally {
    model.dispose();
  }
}

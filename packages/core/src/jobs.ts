// Running a job here, and carrying one as plain data to a thread or another machine.
import type { Catalog } from "./catalog.js";
import type { Description, Executor, FitContext, FitJob, FitResult, HeldOutFit, Saved } from "./contracts.js";
import { OptionError } from "./errors.js";
import { type Input, takeRows } from "./inputs.js";
import { type DenseMatrix, zeros } from "./matrix.js";
import { subset } from "./training-set.js";

type JobContext = Pick<FitContext, "signal" | "onProgress">;

async function fit<I extends Input>(job: FitJob<I>, { signal, onProgress }: JobContext): Promise<HeldOutFit<I>> {
  const { learner, data, rows, seed } = job;
  const context = { seed, signal, onProgress };
  if ("assignment" in rows) {
    if (!learner.crossFit) throw new OptionError(`${learner.description.kind} needs a job for each fold.`);
    return learner.crossFit(data, rows, context);
  }
  const classifier = await learner.fit(subset(data, rows.train), context);
  if (rows.test.length === 0) return { classifier, heldOut: zeros(0, data.classes) };
  try {
    return { classifier, heldOut: await classifier.predict(takeRows(data.inputs, rows.test)) };
  } catch (error) {
    classifier.dispose();
    throw error;
  }
}

/** Runs each job on the calling thread, at once. */
export const inlineExecutor: Executor = {
  async run(job, context = {}) {
    const start = performance.now();
    return { ...(await fit(job, context)), seconds: (performance.now() - start) / 1000 };
  },
};

export interface PackedJob extends Omit<FitJob<Input>, "learner"> {
  readonly learner: Description;
}

export interface PackedResult {
  readonly classifier: Saved;
  readonly heldOut: DenseMatrix;
  readonly seconds: number;
}

export function packJob<I extends Input>(job: FitJob<I>): PackedJob {
  return { ...job, learner: job.learner.description };
}

/** The worker's side of a packed job. */
export async function serveJob(job: PackedJob, catalog: Catalog, context?: JobContext): Promise<PackedResult> {
  const result = await inlineExecutor.run({ ...job, learner: catalog.learner(job.learner) }, context);
  const classifier = result.classifier.save();
  result.classifier.dispose();
  return { ...result, classifier };
}

export function unpackResult<I extends Input>(result: PackedResult, catalog: Catalog): FitResult<I> {
  return { ...result, classifier: catalog.classifier(result.classifier) };
}

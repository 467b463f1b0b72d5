import { type Executor, type FitJob, type Input, inlineExecutor, wholeNumber } from "@urdu-sa/core";
import { type PackedResult, packJob, parseOptions, unpackResult } from "@urdu-sa/core/internal";
import type { Model, MultiLabelModel } from "@urdu-sa/sentiment";
import { catalogWith, pluginsOption } from "@urdu-sa/sentiment/internal";
import * as v from "valibot";
import { addressOf, urlOption } from "./connection.js";
import { remoteModel } from "./remote-model.js";
import { openRun } from "./run.js";

const clusterOptions = v.strictObject({
  /** `REDIS_URL` when left out. */
  url: urlOption,
  /** Kinds beyond the built-in ones. The workers need them too; those of a plugin without `module` run here. */
  plugins: pluginsOption,
  /** The seconds that a job waits for Redis, or for any worker, to come back. */
  patience: v.optional(wholeNumber(3), 30),
});

/** The options of `connect`. */
export type ClusterOptions = v.InferInput<typeof clusterOptions>;

/** Pass it as the `executor` of `train`, `compare` or `crossValidate`. */
export interface Cluster extends Executor {
  readonly slots: number;
  /** The same model, whose `predict` runs on the workers. */
  share<M extends Model | MultiLabelModel>(model: M): M;
  /** Stops the jobs, removes their data from Redis and lets the process end. */
  close(): Promise<void>;
}

/** Fails within seconds if there is no Redis or no worker. */
export async function connect(options?: ClusterOptions): Promise<Cluster> {
  const { url, plugins, patience } = parseOptions("connect", clusterOptions, options);
  const catalog = catalogWith(plugins.filter(({ module }) => module));
  const run = await openRun(addressOf(url), patience);
  return {
    get slots() {
      return run.slots;
    },
    async run<I extends Input>(job: FitJob<I>, context?: Parameters<Executor["run"]>[1]) {
      if (!catalog.knows(job.learner.description)) return inlineExecutor.run(job, context);
      const { learner, data, ...body } = packJob(job);
      const { inputs, ...targets } = data;
      return unpackResult<I>(await run.call<PackedResult>("fit", { learner, inputs, targets }, body, context), catalog);
    },
    share: (model) => remoteModel(model, run),
    close: run.close,
  };
}

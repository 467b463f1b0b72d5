import {
  type Classifier,
  type Executor,
  type FitContext,
  type FitJob,
  type FitResult,
  type Input,
  type Learner,
  type Plugin,
  type Texts,
  type TrainingSet,
  UrduSaError,
  createCatalog,
  createPacer,
  inlineExecutor,
  range,
  wholeNumber,
} from "@urdu-sa/core";
import { kindsIn, once, packJob, parseOptions, unpackResult } from "@urdu-sa/core/internal";
import { plugin as ensembles } from "@urdu-sa/ensemble-mle";
import * as v from "valibot";
import { BUILT_IN } from "../built-in.js";
import type { JobContext, Pool } from "./pool.js";

/** The options of `createExecutor`. */
export interface ExecutorOptions {
  /** One a core, up to 8, when left out. 1 runs every job on the calling thread. */
  readonly threads?: number;
  /** Kinds beyond the built-in ones. Those of a plugin without `module` run on the calling thread. */
  readonly plugins?: readonly Plugin[];
}

/** An executor on a pool of threads, from `createExecutor`. */
export interface ThreadExecutor extends Executor {
  /** Starts the threads now, so that they are ready when the first job comes. */
  warmUp(): void;
  /** Stops its jobs and lets go of the threads. Idle threads never keep the process alive, closed or not. */
  close(): Promise<void>;
}

export const threadsOption = v.optional(wholeNumber(1, 256));

/** Below this many matrix entries, a linear learner has finished before a thread has warmed up. */
const LARGE_JOB = 250_000;
/** A learner that fits all folds at once is a few short jobs, and below this a new thread costs them what it gains. */
const LARGE_CROSS_FIT = 4_000_000;
const ENTRIES_A_CHARACTER = 3;
/** A small job can still be slow, as for a forest. Once one has been, its like go to the threads. */
const SLOW_SECONDS = 0.1;

function sizeOf(inputs: Input): number {
  if (!("type" in inputs)) return ENTRIES_A_CHARACTER * inputs.reduce((sum, text) => sum + text.length, 0);
  return (inputs.type === "tokens" ? inputs.ids : inputs.values).length;
}

function hasJobs({ description }: Learner<Texts>): boolean {
  const kinds = kindsIn(description);
  return ensembles.kinds.some(({ kind }) => kinds.includes(kind));
}

/** Fits on all rows. Where there are other machines, a learner that has no jobs to give them goes there as one job. */
export async function fitWhole(
  learner: Learner<Texts>,
  data: TrainingSet<Texts>,
  context: FitContext,
): Promise<Classifier<Texts>> {
  const { executor, seed } = context;
  if (!executor.slots || hasJobs(learner)) return learner.fit(data, context);
  const rows = { train: range(data.labels.length), test: new Int32Array() };
  return (await executor.run({ learner, data, seed, rows }, context)).classifier;
}

/** Whether training on these rows is sure to send jobs to threads, which can then start while features are fitted. */
export function needsThreads(
  learner: Learner<Texts>,
  rows: readonly { text: unknown }[],
  multiLabel: boolean,
): boolean {
  const characters = rows.reduce((sum, row) => sum + (typeof row?.text === "string" ? row.text.length : 0), 0);
  return (multiLabel || hasJobs(learner)) && ENTRIES_A_CHARACTER * characters >= LARGE_CROSS_FIT;
}

/** Runs jobs on worker threads where that gains, and one at a time on the calling thread where it does not. */
export function createExecutor(options: ExecutorOptions = {}): ThreadExecutor {
  parseOptions(
    "createExecutor",
    v.strictObject({ threads: threadsOption, plugins: v.optional(v.array(v.any())) }),
    options,
  );
  const portable = (options.plugins ?? []).filter((plugin) => plugin.module && !BUILT_IN.includes(plugin));
  const catalog = createCatalog([...BUILT_IN, ...portable]);
  const modules = portable.flatMap(({ module }) => module ?? []);
  const slow = new Set<string>();
  const pace = createPacer();
  let closed = false;
  let started: Promise<Pool | undefined> | undefined;
  let lastInline: Promise<unknown> = Promise.resolve();

  const start = once(() => (started = import("#threads").then(({ startPool }) => startPool(options.threads, modules))));

  async function poolFor({ learner: { description }, data, rows }: FitJob<Input>): Promise<Pool | undefined> {
    const wishes = await Promise.all(portable.map(({ wantsThread }) => wantsThread?.(kindsIn(description))));
    if (closed) throw new UrduSaError("The executor is closed.");
    if (options.threads === 1 || !catalog.knows(description)) return undefined;
    const large = "assignment" in rows && options.threads === undefined ? LARGE_CROSS_FIT : LARGE_JOB;
    const gains = wishes.includes(true) || sizeOf(data.inputs) >= large || slow.has(description.kind);
    return gains && !wishes.includes(false) ? start() : undefined;
  }

  async function runInline(job: FitJob<Input>, context: JobContext): Promise<FitResult<Input>> {
    const result = await inlineExecutor.run(job, context);
    if (result.seconds >= SLOW_SECONDS) slow.add(job.learner.description.kind);
    return result;
  }

  async function run(job: FitJob<Input>, context: JobContext = {}): Promise<FitResult<Input>> {
    let pool = await poolFor(job);
    if (!pool) {
      // By the job's turn, one like it may have proved slow.
      const turn = lastInline.then(pace).then(async () => (await poolFor(job)) ?? runInline(job, context));
      lastInline = turn.then(
        () => undefined,
        () => undefined,
      );
      const outcome = await turn;
      if ("classifier" in outcome) return outcome;
      pool = outcome;
    }
    return unpackResult(await pool.run(packJob(job), context), catalog);
  }

  return {
    run: run as Executor["run"],
    warmUp() {
      // A failure to start is reported by the first job that needs the threads.
      if (!closed && options.threads !== 1) start().catch(() => undefined);
    },
    async close() {
      closed = true;
      (await started?.catch(() => undefined))?.close();
    },
  };
}

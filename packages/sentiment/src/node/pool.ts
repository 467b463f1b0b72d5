// What `#threads` is in Node.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { InputError, MissingPluginError, ModelFileError, OptionError, TrainingError, UrduSaError } from "@urdu-sa/core";
import type { PackedJob, PackedResult } from "@urdu-sa/core/internal";
import type { JobContext, Pool } from "../threads/pool.js";
import { type Threads, leaseThreads } from "./threads.js";
import type { Outcome } from "./worker.js";

/** An ensemble seldom has more large jobs than this, and each thread holds its own copy of the libraries. */
const MOST_THREADS = 8;
const ERROR_TYPES = [InputError, OptionError, ModelFileError, MissingPluginError, TrainingError, UrduSaError];

function resultOf(outcome: Outcome): PackedResult {
  if (!("error" in outcome)) return outcome;
  const Type = ERROR_TYPES.find((Candidate) => new Candidate().name === outcome.name);
  if (!Type) throw outcome.error;
  const { message, cause, stack } = outcome.error as Error;
  throw Object.assign(new Type(message, cause === undefined ? {} : { cause }), { stack });
}

async function runOn(
  threads: Threads,
  job: PackedJob,
  stop: AbortController,
  { onProgress }: JobContext,
): Promise<PackedResult> {
  const channel = onProgress && new MessageChannel();
  channel?.port1.on("message", (progress) => {
    try {
      onProgress?.(progress);
    } catch (error) {
      stop.abort(error);
    }
  });
  try {
    const task = { ...job, data: { ...job.data, inputs: threads.send(job.data.inputs) }, progress: channel?.port2 };
    const outcome = await threads.run(task, stop.signal);
    // The result comes by another port, and may overtake the last reports.
    for (let late; channel && (late = receiveMessageOnPort(channel.port1));) onProgress?.(late.message);
    return resultOf(outcome);
  } catch (error) {
    throw stop.signal.aborted ? stop.signal.reason : error;
  } finally {
    channel?.port1.close();
  }
}

export function startPool(given: number | undefined, modules: readonly string[]): Pool | undefined {
  const count = given ?? Math.min(availableParallelism(), MOST_THREADS);
  if (count < 2) return undefined;
  const threads = leaseThreads(count, modules);
  const closing = new AbortController();
  return {
    async run(job, context) {
      // Tinypool never takes its listener off a signal, so each job has one of its own.
      const stop = new AbortController();
      const signals = [closing.signal, context.signal].flatMap((signal) => signal ?? []);
      for (const signal of signals) signal.throwIfAborted();
      const cancel = ({ target }: Event): void => stop.abort((target as AbortSignal).reason);
      setMaxListeners(0, ...signals);
      for (const signal of signals) signal.addEventListener("abort", cancel);
      try {
        return await runOn(threads, job, stop, context);
      } finally {
        for (const signal of signals) signal.removeEventListener("abort", cancel);
      }
    },
    close() {
      if (!closing.signal.aborted) threads.release();
      closing.abort(new UrduSaError("The executor is closed."));
    },
  };
}

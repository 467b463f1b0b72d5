// What `#threads` is in Node.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import {
  InputError,
  MissingPluginError,
  ModelFileError,
  OptionError,
  type PackedJob,
  type PackedResult,
  TrainingError,
  UrduSaError,
} from "@urdu-sa/core";
import { Tinypool } from "tinypool";
import type { JobContext, Pool } from "../threads/pool.js";
import { createSender } from "./shared-rows.js";
import type { Outcome, Task } from "./worker.js";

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

export function startPool(given: number | undefined, modules: readonly string[]): Pool | undefined {
  const threads = given ?? Math.min(availableParallelism(), MOST_THREADS);
  if (threads < 2) return undefined;
  const filename = new URL("./worker.js", import.meta.url).href;
  // The host's flags, such as --input-type, are not meant for the worker's file and can stop it from starting.
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, execArgv: [] });
  const send = createSender();
  let ended: Error | undefined;

  async function end(reason: Error): Promise<void> {
    ended ??= reason;
    await pool.destroy();
  }
  pool.on("error", (cause: Error) => void end(new TrainingError(`A thread failed: ${cause.message}`, { cause })));

  async function run(job: PackedJob, { signal, onProgress }: JobContext): Promise<PackedResult> {
    if (ended) throw ended;
    signal?.throwIfAborted();
    // The pool never takes its listener off a signal, so each job has one of its own.
    const stop = new AbortController();
    const cancel = (): void => stop.abort(signal?.reason);
    if (signal) setMaxListeners(0, signal);
    signal?.addEventListener("abort", cancel);

    const channel = onProgress && new MessageChannel();
    channel?.port1.on("message", (progress) => {
      try {
        onProgress?.(progress);
      } catch (error) {
        stop.abort(error);
      }
    });
    const data = { ...job.data, inputs: send(job.data.inputs) };
    const task: Task = { ...job, data, modules, progress: channel?.port2 };
    try {
      const outcome: Outcome = await pool.run(task, { signal: stop.signal, transferList: channel && [channel.port2] });
      // The result comes by another port, and may overtake the last reports.
      for (let late; channel && (late = receiveMessageOnPort(channel.port1));) onProgress?.(late.message);
      return resultOf(outcome);
    } catch (error) {
      throw stop.signal.aborted ? stop.signal.reason : (ended ?? error);
    } finally {
      channel?.port1.close();
      signal?.removeEventListener("abort", cancel);
    }
  }

  return { run, close: () => end(new UrduSaError("The executor is closed.")) };
}

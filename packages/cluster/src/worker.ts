import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { OptionError, wholeNumber } from "@urdu-sa/core";
import { once, parseOptions } from "@urdu-sa/core/internal";
import { pluginsOption } from "@urdu-sa/sentiment/internal";
import { Worker } from "bullmq";
import type { Tinypool } from "tinypool";
import * as v from "valibot";
import { addressOf, briefly, openConnections, urlOption } from "./connection.js";
import { BEAT_MS, PREFIX, QUEUE, signIn, signOut } from "./protocol.js";
import { createServer } from "./serving.js";

const workerOptions = v.strictObject({
  /** `REDIS_URL` when left out. */
  url: urlOption,
  /** How many jobs run at once: one a core when left out. */
  threads: v.optional(wholeNumber(1, 256)),
  /** The only kinds that jobs may use beyond the built-in ones. Each needs a `module`. */
  plugins: pluginsOption,
  /** Gets a line for each job, and when Redis goes or comes back. */
  onNote: v.optional(v.custom<(line: string) => void>((value) => typeof value === "function", "must be a function")),
});

/** The options of `startWorker`. */
export type ClusterWorkerOptions = v.InferInput<typeof workerOptions>;

/** A running worker, from `startWorker`. */
export interface ClusterWorker {
  /** Redis's host and port. */
  readonly address: string;
  readonly threads: number;
  /** Takes no more jobs, and finishes those in hand. */
  close(): Promise<void>;
}

/** A dead worker's job goes to another within about 12 seconds. `serving.ts` limits how often. */
const RECOVERY = { lockDuration: 8000, lockRenewTime: 2000, stalledInterval: 2000, maxStalledCount: 100 };

async function startThreads(threads: number, modules: readonly unknown[]): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const filename = new URL("./thread.js", import.meta.url).href;
  // Without atomics an idle thread's timers run, and it lets go of a finished run's data.
  const settings = { filename, workerData: modules, execArgv: [], useAtomics: false };
  const pool = new Tinypool({ ...settings, minThreads: threads, maxThreads: threads });
  // A thread that dies is replaced, and its job reports the error.
  pool.on("error", () => undefined);
  try {
    await Promise.all(Array.from({ length: threads }, () => pool.run(null, { name: "prepare" })));
    return pool;
  } catch (error) {
    await pool.destroy();
    throw error;
  }
}

/** Resolves when the worker is taking jobs. If Redis goes away after that, the worker waits for it to return. */
export async function startWorker(options?: ClusterWorkerOptions): Promise<ClusterWorker> {
  const {
    url,
    threads = availableParallelism(),
    plugins,
    onNote,
  } = parseOptions("startWorker", workerOptions, options);
  const modules = plugins.map(({ module }) => module);
  if (modules.includes(undefined))
    throw new OptionError("startWorker: each plugin needs a `module` for threads to import.");
  const address = addressOf(url);
  const [redis, transfers] = await openConnections(address);
  const disconnect = (): void => [redis, transfers].forEach((connection) => connection.disconnect());
  const pool = await startThreads(threads, modules).catch((error: unknown) => (disconnect(), Promise.reject(error)));

  const settings = { connection: redis, prefix: PREFIX, concurrency: threads, drainDelay: 1, runRetryDelay: BEAT_MS };
  const worker = new Worker(QUEUE, createServer(transfers, pool), { ...settings, ...RECOVERY });
  // BullMQ retries after each of these, and the client sends again a job that one of them lost.
  worker.on("error", () => undefined);
  worker.on("active", ({ name, data }) => onNote?.(`Run ${data.run?.slice(0, 8)}: took a ${name} job.`));
  const noteLoss = (): void => {
    onNote?.(`Lost Redis at ${address.name}. Waiting for it to return.`);
    redis.once("ready", () => (onNote?.("Redis is back."), redis.once("reconnecting", noteLoss)));
  };
  redis.once("reconnecting", noteLoss);

  const entry = `${threads}:${randomUUID()}`;
  const beat = async (): Promise<void> => {
    if (redis.status === "ready")
      await signIn(redis, entry).catch(({ message }: Error) => onNote?.(`Redis: ${message}`));
  };
  const timer = setInterval(beat, BEAT_MS);
  await beat();

  const close = once(async () => {
    await worker.close(redis.status !== "ready");
    clearInterval(timer);
    await briefly(redis, () => signOut(redis, entry)).catch(() => undefined);
    disconnect();
    await pool.destroy();
  });
  return { address: address.name, threads, close };
}

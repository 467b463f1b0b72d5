// Shares batches between this thread and workers. A worker starts only while this thread is still kept busy with
// predicting, so a small file starts none, and a quick model no more than reading and writing can feed.
import { Readable } from "node:stream";
import type { Tinypool } from "tinypool";
import type { Answerer, Answers, Question } from "./answers.js";

/** About what a worker takes to start. */
const BUSY_MS_PER_WORKER = 120;
const BATCHES_PER_WORKER = 4;

interface Worker {
  readonly pool: Tinypool;
  /** Batches sent and not yet answered. A worker that is still starting counts as full. */
  load: number;
}

/** Each batch with its answers, in the order given, as soon as they are known. */
export async function* answerBatches<B extends { readonly texts: readonly string[] }>(
  batches: AsyncIterable<B>,
  answerHere: Answerer,
  question: Question,
  threads: number,
): AsyncGenerator<[B, Answers]> {
  const workers: Worker[] = [];
  let starting: Promise<void> | undefined;
  let busy = 0;

  async function addWorker(): Promise<void> {
    const { Tinypool } = await import("tinypool");
    const filename = new URL("worker.js", import.meta.url).href;
    // A batch is soon garbage. Left alone, each worker would grow a large nursery over a long file.
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    const size = { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: BATCHES_PER_WORKER };
    const worker = {
      pool: new Tinypool({ filename, workerData: question, resourceLimits, ...size }),
      load: BATCHES_PER_WORKER,
    };
    workers.push(worker);
    await worker.pool.run([]);
    worker.load = busy = 0;
    starting = undefined;
  }

  async function answer(batch: B): Promise<[B, Answers]> {
    const worker = workers.find(({ load }) => load < BATCHES_PER_WORKER);
    if (worker) {
      worker.load++;
      return [batch, await worker.pool.run(batch.texts).finally(() => worker.load--)];
    }
    // If a worker cannot start, as when memory is short, the others carry on.
    if (busy > BUSY_MS_PER_WORKER && workers.length + 1 < threads) starting ??= addWorker().catch(() => undefined);
    const start = performance.now();
    const answers = await answerHere(batch.texts);
    busy += performance.now() - start;
    return [batch, answers];
  }

  try {
    const concurrency = BATCHES_PER_WORKER * threads;
    yield* Readable.from(batches, { highWaterMark: 1 }).map(answer, { concurrency });
  } finally {
    await Promise.all(workers.map(({ pool }) => pool.destroy()));
  }
}

/** The same for an answerer that works elsewhere, on `slots` threads. Reading stays only a few batches ahead of writing. */
export function answerAhead<B extends { readonly texts: readonly string[] }>(
  batches: AsyncIterable<B>,
  answer: Answerer,
  slots: number,
): AsyncIterable<[B, Answers]> {
  const pair = async (batch: B): Promise<[B, Answers]> => [batch, await answer(batch.texts)];
  return Readable.from(batches, { highWaterMark: 1 }).map(pair, { concurrency: BATCHES_PER_WORKER * slots });
}

// One job on a worker: fetch its data, run it on a thread, and reply if it is still wanted.
import { MessageChannel } from "node:worker_threads";
import type { Progress } from "@urdu-sa/core";
import type { Job } from "bullmq";
import type { Redis } from "ioredis";
import type { Tinypool } from "tinypool";
import { faultOf } from "./errors.js";
import { BEAT_MS, type JobType, LEASE_SECONDS, type Ticket, dataKey, encode, repliesKey } from "./protocol.js";
import { type Held, createShelf } from "./shelf.js";
import type { Part, Task } from "./thread.js";

export type TicketJob = Job<Ticket, void, JobType>;

/** A job that is the cause of its workers' deaths must not go on to kill them all. */
const MOST_STARTS = 3;
const PROGRESS_MS = 200;

const REPLY = `if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then
  redis.call('RPUSH', KEYS[2], ARGV[2]) redis.call('EXPIRE', KEYS[2], ARGV[3])
end`;

/** In shared memory, so that the threads read it without a copy. */
function inSharedMemory(bytes: Buffer): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

/** A job whose data is gone ends without a reply: its client has left, or will send it again. */
export function createServer(redis: Redis, pool: Tinypool): (job: TicketJob) => Promise<void> {
  const shelf = createShelf<Promise<Uint8Array | null>>();

  function reply({ run, id }: Ticket, bytes: Uint8Array): Promise<unknown> {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return redis.eval(REPLY, 2, dataKey(run), repliesKey(run), id, buffer, LEASE_SECONDS);
  }

  async function fetchParts({ run, parts }: Ticket, held: Held<unknown>[]): Promise<Task["parts"] | undefined> {
    const fetched: [string, Part][] = [];
    for (const [name, hash] of Object.entries(parts)) {
      const key = `${run}:${hash}`;
      const part = shelf.hold(key, () =>
        redis.hgetBuffer(dataKey(run), hash).then((got) => got && inSharedMemory(got)),
      );
      held.push(part);
      const bytes = await part.value;
      if (!bytes) return void shelf.forget(key);
      fetched.push([name, { key, bytes }]);
    }
    return Object.fromEntries(fetched);
  }

  async function compute(ticket: Ticket, task: Omit<Task, "progress">): Promise<Uint8Array | undefined> {
    const { run, id } = ticket;
    const unwanted = new AbortController();
    const check = async (): Promise<void> => void ((await redis.hexists(dataKey(run), id)) || unwanted.abort());
    const timer = setInterval(() => redis.status === "ready" && check().catch(() => undefined), BEAT_MS);
    const { port1, port2 } = new MessageChannel();
    let reported = performance.now();
    port1.on("message", (progress: Progress) => {
      if (performance.now() - reported < PROGRESS_MS || redis.status !== "ready") return;
      reported = performance.now();
      reply(ticket, encode({ id, progress })).catch(() => undefined);
    });
    try {
      return await pool.run(
        { ...task, progress: port2 },
        { name: "serve", signal: unwanted.signal, transferList: [port2] },
      );
    } catch (error) {
      if (unwanted.signal.aborted) return undefined;
      throw error;
    } finally {
      clearInterval(timer);
      port1.close();
    }
  }

  return async ({ name: type, data: ticket, attemptsStarted }) => {
    const { run, id } = ticket;
    const held: Held<unknown>[] = [];
    try {
      if (attemptsStarted > MOST_STARTS) throw new Error(`${MOST_STARTS} workers were lost while they ran it.`);
      const body = await redis.hgetBuffer(dataKey(run), id);
      const parts = body && (await fetchParts(ticket, held));
      const result = parts && (await compute(ticket, { type, id, body, parts }));
      if (result) await reply(ticket, result);
    } catch (error) {
      await reply(ticket, encode({ id, fault: faultOf(error) }));
    } finally {
      for (const { release } of held) release();
    }
  };
}

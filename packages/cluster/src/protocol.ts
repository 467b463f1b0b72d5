// What clients and workers keep in Redis. BullMQ's queue holds only tickets. A run's data lies in one hash of its own,
// which expires unless the client renews it, and its replies in one list.
import { serialize } from "node:v8";
import type { Progress } from "@urdu-sa/core";
import type { Redis } from "ioredis";
import { version } from "../package.json";
import { ClusterError, type Fault } from "./errors.js";

export const RELEASE = version;
export const PREFIX = "urdu-sa";
/** Each release has its own queue, as another release might train another model. */
export const QUEUE = `jobs-${RELEASE}`;

/** How long the data of a client that was killed stays in Redis. */
export const LEASE_SECONDS = 60;
export const BEAT_MS = 1000;

const ROLL = `${PREFIX}:workers-${RELEASE}`;
const PRESENT_SECONDS = 5;
/** Redis's limit for one value. */
const MAX_BYTES = 512 * 2 ** 20 - 1;

export type JobType = "fit" | "predict";

export interface Ticket {
  readonly run: string;
  /** Also the field of the run's hash that holds the job's own body. While it is there, the job is wanted. */
  readonly id: string;
  /** The content hashes of what the job shares with others, by name. */
  readonly parts: Readonly<Record<string, string>>;
}

export type Outcome = { readonly value: unknown } | { readonly fault: Fault };
export type Reply = { readonly id: string } & (Outcome | { readonly progress: Progress });

export const dataKey = (run: string): string => `${PREFIX}:run:${run}:data`;
export const repliesKey = (run: string): string => `${PREFIX}:run:${run}:replies`;

/** A structured clone, as between threads, so that a result comes back just as it would from a thread. */
export function encode(value: unknown): Buffer {
  const bytes = serialize(value);
  if (bytes.length <= MAX_BYTES) return bytes;
  throw new ClusterError(`A job's data takes ${Math.ceil(bytes.length / 2 ** 20)} MB, but Redis allows 512 MB.`);
}

/** Redis's clock, so that the machines' own need not agree. */
const now = async (redis: Redis): Promise<number> => Number((await redis.time())[0]);

/** `entry` is a worker's threads, a colon and its id. */
export async function signIn(redis: Redis, entry: string): Promise<void> {
  const time = await now(redis);
  await redis
    .multi()
    .zadd(ROLL, time + PRESENT_SECONDS, entry)
    .zremrangebyscore(ROLL, 0, time)
    .expire(ROLL, PRESENT_SECONDS)
    .exec();
}

export const signOut = (redis: Redis, entry: string): Promise<number> => redis.zrem(ROLL, entry);

/** How many jobs the present workers can run at once. */
export async function countSlots(redis: Redis): Promise<number> {
  const entries = await redis.zrangebyscore(ROLL, await now(redis), "+inf");
  return entries.reduce((sum, entry) => sum + parseInt(entry), 0);
}

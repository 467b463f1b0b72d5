// Turns a wait that would never end, for Redis or for a worker, into an error.
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { type Address, briefly } from "./connection.js";
import { ClusterError } from "./errors.js";
import { BEAT_MS, RELEASE, countSlots } from "./protocol.js";

/** Enough for a worker that was started at the same moment as the client. */
const FIRST_WAIT_BEATS = 3;

/** The number of slots, once there is one. */
export async function awaitWorkers(redis: Redis, { name }: Address): Promise<number> {
  for (let beat = 0; beat <= FIRST_WAIT_BEATS; beat++) {
    if (beat > 0) await sleep(BEAT_MS);
    const slots = await briefly(redis, () => countSlots(redis));
    if (slots === undefined) throw new ClusterError(`Redis at ${name} has stopped answering.`);
    if (slots > 0) return slots;
  }
  throw new ClusterError(
    `No worker of release ${RELEASE} is connected to Redis at ${name}. Start one with \`urdu-sa worker --redis URL\`.`,
  );
}

interface Watch {
  readonly address: Address;
  /** In seconds. */
  readonly patience: number;
  /** A connection that hears from Redis every beat. */
  readonly listener: Redis;
  readonly waiting: () => boolean;
  readonly slots: () => number;
  readonly giveUp: (reason: ClusterError) => void;
}

/** It counts beats, not time, so a client that was busy or suspended blames nobody else. Returns what stops it. */
export function startWatchdog({ address, patience, listener, waiting, slots, giveUp }: Watch): () => void {
  let [heard, silent, unstaffed] = [0, 0, 0];
  const timer = setInterval(() => {
    const alive = listener.status === "ready" && listener.stream.bytesRead !== heard;
    heard = listener.stream.bytesRead;
    silent = alive || !waiting() ? 0 : silent + BEAT_MS / 1000;
    unstaffed = slots() > 0 || !waiting() ? 0 : unstaffed + BEAT_MS / 1000;
    if (silent >= patience)
      giveUp(new ClusterError(`Redis at ${address.name} has not answered for ${patience} seconds.`));
    else if (unstaffed >= patience) {
      giveUp(
        new ClusterError(`The workers of Redis at ${address.name} are gone, and none came in ${patience} seconds.`),
      );
    }
  }, BEAT_MS);
  return () => clearInterval(timer);
}

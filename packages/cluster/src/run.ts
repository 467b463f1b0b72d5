// The client's side. Redis is never the only holder of anything: the client keeps each job until its first reply, and
// sends again one that has vanished from the queue unanswered. So no job is lost, and none is answered twice.
import { createHash, randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { deserialize } from "node:v8";
import { type FitContext, UrduSaError } from "@urdu-sa/core";
import { type PackedResult, once } from "@urdu-sa/core/internal";
import { Queue } from "bullmq";
import { type Address, briefly, openConnections } from "./connection.js";
import { ClusterError, errorOf } from "./errors.js";
import {
  BEAT_MS,
  type JobType,
  LEASE_SECONDS,
  PREFIX,
  QUEUE,
  type Reply,
  type Ticket,
  countSlots,
  dataKey,
  encode,
  repliesKey,
} from "./protocol.js";
import { createSchedule } from "./schedule.js";
import { type Held, createShelf } from "./shelf.js";
import { awaitWorkers, startWatchdog } from "./watchdog.js";

type Context = Pick<FitContext, "signal" | "onProgress">;

export interface Run {
  readonly slots: number;
  /** Each of `parts` is sent once, however many jobs name it. */
  call<T>(type: JobType, parts: Readonly<Record<string, object>>, body: unknown, context?: Context): Promise<T>;
  close(): Promise<void>;
}

interface Call {
  readonly type: JobType;
  readonly ticket: Ticket;
  /** What the run's hash must hold for this job. */
  readonly fields: ReadonlyMap<string, Buffer>;
  readonly context: Context;
  readonly resolve: (value: unknown) => void;
  readonly reject: (reason: unknown) => void;
  queued: boolean;
  sendings: number;
}

const MOST_SENDINGS = 10;
const STORE = "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) redis.call('EXPIRE', KEYS[1], ARGV[3])";

export async function openRun(address: Address, patience: number): Promise<Run> {
  const [redis, listener] = await openConnections(address);
  const run = randomUUID();
  const [data, replies] = [dataKey(run), repliesKey(run)];
  const queue = new Queue(QUEUE, { connection: redis, prefix: PREFIX, streams: { events: { maxLen: 100 } } });
  queue.on("error", () => undefined);
  const calls = new Map<string, Call>();
  const schedule = createSchedule<string>();
  const hashes = new WeakMap<object, string>();
  const remove = (field: string): void => void redis.hdel(data, field).catch(() => undefined);
  const shelf = createShelf<Buffer>((_, hash) => remove(hash));
  let sending: Promise<void> = Promise.resolve();
  let ended: Error | undefined;
  let slots = 0;
  let count = 0;

  function end(reason: Error): void {
    ended ??=
      reason instanceof UrduSaError ? reason : new ClusterError(`Redis at ${address.name} failed: ${reason.message}`);
    for (const call of calls.values()) call.reject(ended);
  }

  function share(part: object): Held<Buffer> & { hash: string } {
    let bytes: Buffer | undefined;
    const hash =
      hashes.get(part) ??
      createHash("sha256")
        .update((bytes = encode(part)))
        .digest("hex");
    hashes.set(part, hash);
    return { hash, ...shelf.hold(hash, () => bytes ?? encode(part)) };
  }

  async function enqueue(call: Call): Promise<void> {
    const { type, ticket, fields } = call;
    for (const [field, bytes] of fields) {
      const stored = calls.has(ticket.id) && (await redis.hexists(data, field));
      if (!calls.has(ticket.id)) return;
      if (!stored) await redis.eval(STORE, 1, data, field, bytes, LEASE_SECONDS);
    }
    await queue.add(type, ticket, { jobId: ticket.id, removeOnComplete: true, removeOnFail: true });
    call.queued = true;
  }

  /** One job at a time, so that two never upload the same part. */
  function send(call: Call): void {
    call.queued = false;
    if (++call.sendings <= MOST_SENDINGS) sending = sending.then(() => enqueue(call)).catch(end);
    else call.reject(new ClusterError(`A job vanished from Redis ${MOST_SENDINGS} times. Is Redis short of memory?`));
  }

  /** One job more than the workers can run waits in Redis, so that none idles. The rest wait here, to be put in order. */
  function dispatch(): void {
    if (!ended) for (const id of schedule.take(Math.max(1, slots) + 1)) send(calls.get(id) as Call);
  }

  function receive(reply: Reply): void {
    const call = calls.get(reply.id);
    try {
      if ("progress" in reply) call?.context.onProgress?.(reply.progress);
      else if ("fault" in reply) call?.reject(errorOf(reply.fault));
      else call?.resolve(reply.value);
    } catch (error) {
      call?.reject(error);
    }
  }

  async function review(): Promise<void> {
    const queued = [...calls.values()].filter((call) => call.queued);
    await listener.expire(data, LEASE_SECONDS);
    slots = await countSlots(listener);
    dispatch();
    const present = await Promise.all(queued.map(({ ticket }) => listener.exists(queue.toKey(ticket.id))));
    // A worker replies before its job leaves the queue, so a job is lost only if no reply is waiting.
    if (await listener.exists(replies)) return;
    queued.filter((_, at) => !present[at]).forEach(send);
  }

  async function listen(): Promise<void> {
    for (let reviewed = performance.now(); !ended;) {
      const popped = await listener.blpopBuffer(replies, BEAT_MS / 1000);
      if (popped) receive(deserialize(popped[1]));
      if (performance.now() - reviewed < BEAT_MS / 2) continue;
      await review();
      reviewed = performance.now();
    }
  }

  const stopWatchdog = startWatchdog({
    address,
    patience,
    listener,
    waiting: () => calls.size > 0,
    slots: () => slots,
    giveUp: (reason) => calls.forEach((call) => call.reject(reason)),
  });

  const close = once(async () => {
    const unanswered = [...calls.keys()];
    end(new ClusterError("The connection to the cluster is closed."));
    stopWatchdog();
    listener.disconnect();
    // What cannot be removed now expires with the lease.
    await briefly(redis, async () => {
      await sending;
      await redis.del(data, replies);
      await Promise.all(unanswered.map((id) => queue.remove(id)));
      await queue.close();
    }).catch(() => undefined);
    shelf.clear();
    redis.disconnect();
  });

  async function call(...[type, parts, body, context = {}]: Parameters<Run["call"]>): Promise<unknown> {
    if (ended) throw ended;
    const { signal } = context;
    signal?.throwIfAborted();
    const id = `${run}-${count++}`;
    const shared = new Map<string, ReturnType<typeof share>>();
    let seconds: number | undefined;
    const abort = (): void => calls.get(id)?.reject(signal?.reason);
    try {
      for (const [name, part] of Object.entries(parts)) shared.set(name, share(part));
      const ticket = { run, id, parts: Object.fromEntries([...shared].map(([name, { hash }]) => [name, hash])) };
      const fields = new Map([...shared.values()].map(({ hash, value }) => [hash, value])).set(id, encode(body));
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener("abort", abort);
      const value = await new Promise((resolve, reject) => {
        const call = { type, ticket, fields, context, resolve, reject, queued: false, sendings: 0 };
        calls.set(id, call);
        if (type === "predict") return send(call);
        schedule.add(id, ticket.parts.learner);
        setImmediate(dispatch);
      });
      ({ seconds } = value as Partial<PackedResult>);
      return value;
    } catch (error) {
      if (!ended) queue.remove(id).catch(() => undefined);
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
      schedule.remove(id, seconds);
      setImmediate(dispatch);
      calls.delete(id);
      remove(id);
      for (const { release } of shared.values()) release();
    }
  }

  try {
    slots = await awaitWorkers(listener, address);
  } catch (error) {
    end(error as Error);
    await close();
    throw ended;
  }
  listen().catch(end);
  return {
    get slots() {
      return Math.max(1, slots);
    },
    call: call as Run["call"],
    close,
  };
}

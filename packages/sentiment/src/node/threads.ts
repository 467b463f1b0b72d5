// Worker threads are shared and outlive their last user a little: starting and warming one costs as much as a small fit.
import { TrainingError } from "@urdu-sa/core";
import { Tinypool } from "tinypool";
import { createSender } from "./shared-rows.js";
import type { Outcome, Task } from "./worker.js";

const LINGER_MS = 5000;

export interface Threads {
  readonly send: ReturnType<typeof createSender>;
  run(task: Omit<Task, "modules">, signal: AbortSignal): Promise<Outcome>;
  /** Call it once for each lease. */
  release(): void;
}

const leases = new Map<string, () => Threads>();

function startThreads(key: string, count: number, modules: readonly string[]): () => Threads {
  const filename = new URL("./worker.js", import.meta.url).href;
  // The host's flags, such as --input-type, are not meant for the worker's file and can stop it from starting.
  const pool = new Tinypool({ filename, minThreads: count, maxThreads: count, execArgv: [] });
  let users = 0;
  let timer: NodeJS.Timeout | undefined;
  let ended: Error | undefined;

  function end(reason: Error): void {
    if (ended) return;
    ended = reason;
    leases.delete(key);
    pool.destroy().catch(() => undefined);
  }
  pool.on("error", (cause: Error) => end(new TrainingError(`A thread failed: ${cause.message}`, { cause })));

  const threads: Threads = {
    send: createSender(),
    async run(task, signal) {
      if (ended) throw ended;
      const running = pool.run({ ...task, modules }, { signal, transferList: task.progress && [task.progress] });
      return running.catch((error: unknown) => Promise.reject(ended ?? error));
    },
    release() {
      if (--users === 0) timer = setTimeout(() => end(new TrainingError("The threads have ended.")), LINGER_MS).unref();
    },
  };
  return () => {
    clearTimeout(timer);
    users++;
    return threads;
  };
}

/** `modules` export the plugins that the threads load. */
export function leaseThreads(count: number, modules: readonly string[]): Threads {
  const key = JSON.stringify([count, modules]);
  const lease = leases.get(key) ?? startThreads(key, count, modules);
  leases.set(key, lease);
  return lease();
}

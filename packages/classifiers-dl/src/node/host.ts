import type { EventEmitter } from "node:events";
import { availableParallelism } from "node:os";
import { Worker, isMainThread } from "node:worker_threads";
import type { Host } from "../backend/host.js";

// Given as source, so that a bundled app needs no file beside it.
const SERVER = `
  const { module, memory, scratch } = require("node:worker_threads").workerData;
  new WebAssembly.Instance(module, { env: { memory } }).exports.serve(scratch);
`;

const FATAL_EVENTS = ["uncaughtException", "unhandledRejection"];

export const host: Host = {
  /** The back end adds handlers that rethrow, which would end a process whose own handlers let it live. */
  async guard(start) {
    const events: EventEmitter = process;
    const added: [string, () => void][] = [];
    // The app may add handlers meanwhile, so the back end's are told by their source.
    const note = (event: string, listener: () => void): void => {
      if (
        FATAL_EVENTS.includes(event) &&
        /instanceof ExitStatus|^function \(reason\) \{ throw reason; \}$/.test(String(listener))
      )
        added.push([event, listener]);
    };
    events.on("newListener", note);
    try {
      return await start();
    } finally {
      events.off("newListener", note);
      for (const [event, listener] of added) events.off(event, listener);
    }
  },
  threads: {
    // A worker is one of a pool that already fills the cores.
    available: isMainThread ? availableParallelism() : 1,
    start(module, memory, scratch) {
      const worker = new Worker(SERVER, { eval: true, execArgv: [], env: {}, workerData: { module, memory, scratch } });
      // A thread that fails to start claims no rows, and the calling thread computes them.
      worker.on("error", () => {}).unref();
    },
  },
};

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { TrainingError } from "@urdu-sa/core";
import type { Helpers, Host } from "../word2vec/host.js";
import { createSpillingStore } from "./spilling-store.js";

// Given as source, so that a bundled app needs no file beside it.
const HELPER = `
  const { module, imports, thread } = require("node:worker_threads").workerData;
  new WebAssembly.Instance(module, imports).exports.help(thread);
`;

// A helper runs no JavaScript once it has started.
const HELPER_LIMITS = { maxYoungGenerationSizeMb: 1 };

function startHelpers(module: WebAssembly.Module, imports: WebAssembly.Imports, count: number): Helpers {
  let cause: Error | undefined;
  const workers = Array.from({ length: count }, (_, index) => {
    const workerData = { module, imports, thread: index + 1 };
    return new Worker(HELPER, { eval: true, execArgv: [], env: {}, resourceLimits: HELPER_LIMITS, workerData }).on(
      "error",
      (error) => (cause = error),
    );
  });
  return {
    check() {
      if (cause) throw new TrainingError(`A training thread failed: ${cause.message}`, { cause });
    },
    stop: async () => void (await Promise.all(workers.map((worker) => worker.terminate()))),
  };
}

export const host: Host = { cores: availableParallelism, createBlockStore: createSpillingStore, startHelpers };

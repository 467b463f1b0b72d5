import type { Command } from "commander";
import { addExamples, wholeNumber } from "../arguments.js";
import { redisOption, urlOf } from "../cluster.js";
import { STOPS } from "../output.js";
import { loadPlugins } from "../recipes.js";
import { counted, note } from "../terminal.js";

interface Flags {
  readonly redis: string;
  readonly threads?: number;
}

/** Resolves on the first signal. The next one ends the process, as it would have anyway. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOPS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOPS) process.on(signal, stop);
  });
}

async function run({ redis, threads }: Flags): Promise<void> {
  const { startWorker } = await import("@urdu-sa/cluster");
  const worker = await startWorker({ url: urlOf(redis), threads, plugins: await loadPlugins(), onNote: note });
  const stopped = stopSignal();
  note(`Waiting for jobs from Redis at ${worker.address}, on ${counted(worker.threads, "thread")}.`);
  await stopped;
  note("Finishing the jobs in hand. Press Ctrl-C again to leave them to another worker.");
  await worker.close();
}

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .summary("lend this machine to train, compare and predict")
    .description("Runs the jobs that train, compare and predict send with --redis, until it is stopped.")
    .addOption(redisOption("take jobs from this Redis").makeOptionMandatory())
    .option("--threads <count>", "how many jobs to run at once (default: one a core)", wholeNumber(1, 256))
    .action(run);
  addExamples(command, ["worker --redis redis://localhost:6379", "worker --redis env --threads 4"]);
}

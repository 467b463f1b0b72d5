// What `#threads` is where there are no worker threads: in a browser, or bundled into one file without the worker.
import type { FitContext } from "@urdu-sa/core";
import type { PackedJob, PackedResult } from "@urdu-sa/core/internal";

export type JobContext = Pick<FitContext, "signal" | "onProgress">;

export interface Pool {
  run(job: PackedJob, context: JobContext): Promise<PackedResult>;
  close(): void;
}

/** `modules` export the plugins that workers need beyond the built-in ones. There is no pool for fewer than 2 threads. */
export const startPool: (threads: number | undefined, modules: readonly string[]) => Pool | undefined = () => undefined;

// What `#checkpoints` is in Node. A job's file is named by a hash of all that decides its result, so a run on other
// rows, options or seeds never takes it for its own.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Catalog,
  type Executor,
  type FitResult,
  ModelFileError,
  decodeModelFile,
  encodeModelFile,
} from "@urdu-sa/core";
import { type PackedResult, packJob, unpackResult } from "@urdu-sa/core/internal";
import { fileError, writeFileSafely } from "@urdu-sa/core/node";

const hashOf = (content: unknown): string => createHash("sha256").update(encodeModelFile(content)).digest("hex");

/** Undefined for a file that is absent or damaged, whose job then runs again. */
async function recall(file: string, catalog: Catalog): Promise<FitResult<never> | undefined> {
  if (!existsSync(file)) return undefined;
  try {
    return unpackResult(decodeModelFile(await readFile(file)) as PackedResult, catalog);
  } catch (error) {
    if (error instanceof ModelFileError) return undefined;
    throw error;
  }
}

export function withCheckpoints(executor: Executor, folder: string, catalog: Catalog): Executor {
  const dataHashes = new WeakMap<object, string>();
  return {
    slots: executor.slots,
    async run(job, context) {
      // Rebuilding a classifier needs its kind.
      if (!catalog.knows(job.learner.description)) return executor.run(job, context);
      await mkdir(folder, { recursive: true }).catch((cause) => Promise.reject(fileError("write", folder, cause)));
      const data = dataHashes.get(job.data) ?? hashOf(job.data);
      dataHashes.set(job.data, data);
      const file = join(folder, `${hashOf({ ...packJob(job), data })}.job`);
      const kept = await recall(file, catalog);
      if (kept) return kept as FitResult<typeof job.data.inputs>;
      const result = await executor.run(job, context);
      try {
        await writeFileSafely(file, encodeModelFile({ ...result, classifier: result.classifier.save() }));
      } catch (error) {
        result.classifier.dispose();
        throw error;
      }
      return result;
    },
  };
}

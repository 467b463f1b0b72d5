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

/** Undefined for a file that is absent or damaged, whose work is then done again. */
async function recall<T>(file: string, revive: (content: unknown) => T): Promise<T | undefined> {
  if (!existsSync(file)) return undefined;
  try {
    return revive(decodeModelFile(await readFile(file)));
  } catch (error) {
    if (error instanceof ModelFileError) return undefined;
    throw error;
  }
}

export function withCheckpoints(executor: Executor, folder: string, catalog: Catalog): Executor {
  const dataHashes = new WeakMap<object, string>();

  async function fileFor(key: unknown): Promise<string> {
    await mkdir(folder, { recursive: true }).catch((cause) => Promise.reject(fileError("write", folder, cause)));
    return join(folder, `${hashOf(key)}.job`);
  }

  return {
    slots: executor.slots,
    async remember<T>(key: unknown, compute: () => Promise<T>) {
      const file = await fileFor(key);
      const kept = await recall(file, (content) => content as { value: T });
      if (kept) return kept.value;
      const value = await compute();
      await writeFileSafely(file, encodeModelFile({ value }));
      return value;
    },
    async run(job, context) {
      // Rebuilding a classifier needs its kind.
      if (!catalog.knows(job.learner.description)) return executor.run(job, context);
      const data = dataHashes.get(job.data) ?? hashOf(job.data);
      dataHashes.set(job.data, data);
      const file = await fileFor({ ...packJob(job), data });
      const kept = await recall(file, (content) => unpackResult(content as PackedResult, catalog));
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

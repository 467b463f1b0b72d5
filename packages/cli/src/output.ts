import { type BigIntStats, existsSync, fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { FileContent } from "@urdu-sa/core/node";
import { clearStatus } from "./terminal.js";

export const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The file that standard output goes to, if it goes to one. */
export function redirection(): BigIntStats | undefined {
  // Without bigint, the stats of a pipe linger in a buffer that makes Node's next import stop following symlinks.
  const stats = fstatSync(process.stdout.fd, { bigint: true });
  return stats.isFile() ? stats : undefined;
}

/** Call this before long work: it refuses an output that cannot be written, or that is one of the inputs. */
export async function checkOutput(path: string | undefined, inputs: readonly (string | undefined)[]): Promise<void> {
  if (path === undefined) return;
  const { checkWritable } = await import("@urdu-sa/core/node");
  await checkWritable(path, [...inputs.filter((input) => input !== undefined), "/dev/stdin"]);
}

/** The same for several outputs, which must also differ from each other. */
export async function checkOutputs(
  paths: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const { OptionError } = await import("@urdu-sa/core");
  const given = paths.filter((path) => path !== undefined);
  // `predict a.csv >> a.csv` would read its own output for ever.
  const target = redirection();
  for (const input of inputs) {
    const stats = target && input && existsSync(input) && statSync(input, { bigint: true });
    if (stats && stats.ino === target.ino && stats.dev === target.dev) {
      throw new OptionError(`Standard output goes to the input ${input}. Choose another name.`);
    }
  }
  if (new Set(given.map((path) => resolve(path))).size < given.length) {
    throw new OptionError(`Two outputs have the name ${given[0]}.`);
  }
  for (const path of given) await checkOutput(path, inputs);
}

/** Aborts the signal of `write` before the process ends, so that Ctrl-C leaves no temporary file. */
export async function tidily(write: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const writing = new AbortController();
  const discard = (): void => writing.abort();
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    clearStatus();
    process.kill(process.pid, signal);
  };
  process.once("exit", discard);
  for (const signal of STOPS) process.once(signal, stop);
  try {
    await write(writing.signal);
  } finally {
    process.off("exit", discard);
    for (const signal of STOPS) process.off(signal, stop);
  }
}

/** Replaces the file only once all is written. */
export async function saveFile(path: string, content: FileContent): Promise<void> {
  const { writeFileSafely } = await import("@urdu-sa/core/node");
  await tidily((signal) => writeFileSafely(path, content, { signal }));
}

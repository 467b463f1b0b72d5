import { randomUUID } from "node:crypto";
import { type Stats, constants, rmSync } from "node:fs";
import { access, open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { OptionError } from "../errors.js";
import { fileError } from "./files.js";

/** What to write: whole, or in pieces. */
export type FileContent = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** The options of `writeFileSafely`. */
export interface WriteOptions {
  /** Aborting removes the temporary file at once, so a signal handler may exit straight after. */
  readonly signal?: AbortSignal;
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/** Fails before long work if `path` cannot be written, or is one of the `inputs` under any name. */
export async function checkWritable(path: string, inputs: readonly string[] = []): Promise<void> {
  const old = await statOf(path);
  for (const input of inputs) {
    const other = await statOf(input);
    if (!old?.isFile() || old.ino !== other?.ino || old.dev !== other.dev) continue;
    throw new OptionError(`Writing ${path} would replace the input ${input}. Choose another name.`);
  }
  try {
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    await access(old ? path : dirname(path), constants.W_OK);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

async function replace(path: string, content: FileContent, old?: Stats, signal?: AbortSignal): Promise<void> {
  const temporary = join(dirname(path), `.urdu-sa-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(temporary, { force: true });
  signal?.addEventListener("abort", discard);
  try {
    const file = await open(temporary, "wx", old?.mode);
    try {
      if (old) await file.chmod(old.mode);
      await writeFile(file, content, { signal });
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } finally {
    signal?.removeEventListener("abort", discard);
    discard();
  }
}

/** Writes under a temporary name and renames, so a failure leaves the old file whole. It keeps links and permissions. */
export async function writeFileSafely(
  path: string,
  content: FileContent,
  { signal }: WriteOptions = {},
): Promise<void> {
  const old = await statOf(path);
  try {
    // A pipe or a device has no old content to keep, and renaming would remove it.
    if (old && !old.isFile()) await writeFile(path, content, { signal });
    else await replace(old ? await realpath(path) : path, content, old, signal);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

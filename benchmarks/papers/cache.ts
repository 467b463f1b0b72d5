// Results kept on disk, under a hash of all that decides them. Each remembers the CPU time that it took, and a hit puts
// that time on the clock, so a figure is the same whether or not another one did part of its work.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import { writeFileSafely } from "@urdu-sa/core/node";

export const CACHE =
  process.env.URDU_SA_PAPERS_CACHE || fileURLToPath(new URL("../node_modules/.cache/papers", import.meta.url));

let recalledSeconds = 0;

export function charge(seconds: number): void {
  recalledSeconds += seconds;
}

/** The result, and the CPU time that it took or would have taken with nothing cached. */
export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; seconds: number }> {
  const [start, recalled] = [process.cpuUsage(), recalledSeconds];
  const value = await work();
  const { user, system } = process.cpuUsage(start);
  return { value, seconds: (user + system) / 1e6 + recalledSeconds - recalled };
}

export const hashOf = (content: unknown): string => createHash("sha256").update(encodeModelFile(content)).digest("hex");

export function shelfOf(...names: string[]): string {
  const folder = join(CACHE, ...names);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export const recall = <T>(file: string): T => decodeModelFile(readFileSync(file)) as T;
export const keep = (file: string, content: unknown): Promise<void> => writeFileSafely(file, encodeModelFile(content));

export async function cached<T>(shelf: string, key: unknown, work: () => Promise<T>): Promise<T> {
  const file = join(shelfOf(shelf), hashOf(key));
  if (existsSync(file)) {
    const { value, seconds } = recall<{ value: T; seconds: number }>(file);
    charge(seconds);
    return value;
  }
  const result = await timed(work);
  await keep(file, result);
  return result.value;
}

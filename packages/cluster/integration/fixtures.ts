import type { Redis } from "ioredis";
import { reviews } from "../../../examples/reviews.js";
import type { Started } from "./rig.js";

export { reviews };

export const REVIEWS_CSV = `text,label\n${reviews.map(({ text, label }) => `${text},${label}\n`).join("")}`;

/** Each text is different, so a lost or repeated row shows. */
export const numberedTexts = (count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${reviews[(7 * at) % reviews.length].text} ${at}`);

export const jobsTaken = (worker: Started): number => worker.stderr().split("took a").length - 1;

/** The keys that hold any run's data, replies or tickets. */
export async function leftovers(redis: Redis): Promise<string[]> {
  return (await redis.keys("*")).filter((key) => /[\da-f]{8}-[\da-f]{4}-/.test(key));
}

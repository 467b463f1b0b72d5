import { wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";

/** A batch's products are too small to share among more. */
export const MAX_THREADS = 4;

let chosen: number | undefined;

/**
 * Sets how many threads share a network's products when it runs on the calling thread, up to 4. The default is every
 * core on Node's main thread, and 1 elsewhere. It changes no result.
 */
export function setNetworkThreads(threads: number | undefined): void {
  chosen = parseOptions("setNetworkThreads", v.object({ threads: v.optional(wholeNumber(1)) }), { threads }).threads;
}

export const threadCount = (available: number): number => Math.min(MAX_THREADS, chosen ?? available);

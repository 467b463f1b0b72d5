const SLICE_MS = 20;

/**
 * Await the returned function often in a long loop. It lets the event loop turn about every 20 ms, and throws once
 * the signal has aborted.
 */
export function createPacer(signal?: AbortSignal): () => Promise<void> {
  const schedule = globalThis.setImmediate ?? setTimeout;
  let due = 0;
  return async () => {
    if (performance.now() >= due) {
      await new Promise((resolve) => schedule(resolve));
      due = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
  };
}

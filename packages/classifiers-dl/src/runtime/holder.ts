export interface Holder<T> {
  use<R>(work: (held: T) => Promise<R>): Promise<R>;
  /** Calls under way finish first. */
  dispose(): void;
}

/** Opens something large at its first use, and frees it on request. An opening that failed is tried again. */
export function createHolder<T extends { dispose(): void }>(open: () => Promise<T>): Holder<T> {
  let opening: Promise<T> | undefined;
  let held: T | undefined;
  let calls = 0;
  let disposed = false;
  const free = (): void => {
    if (calls > 0 || (held && !disposed)) return;
    held?.dispose();
    opening = held = undefined;
  };
  return {
    async use(work) {
      calls++;
      try {
        return await work((held = await (opening ??= open())));
      } finally {
        calls--;
        free();
      }
    },
    dispose() {
      disposed = true;
      free();
    },
  };
}

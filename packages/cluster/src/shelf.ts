// Keeps what jobs share for as long as any of them holds it, and a little longer, for the jobs that follow.

const LINGER_MS = 30_000;

export interface Held<T> {
  readonly value: T;
  /** Call it once. */
  readonly release: () => void;
}

export interface Shelf<T> {
  hold(key: string, make: () => T): Held<T>;
  /** The next holder makes the value anew. */
  forget(key: string): void;
  clear(): void;
}

export function createShelf<T>(discard?: (value: T, key: string) => void): Shelf<T> {
  const entries = new Map<string, { value: T; holders: number; timer?: NodeJS.Timeout }>();

  function forget(key: string): void {
    clearTimeout(entries.get(key)?.timer);
    entries.delete(key);
  }

  return {
    hold(key, make) {
      const entry = entries.get(key) ?? { value: make(), holders: 0 };
      entries.set(key, entry);
      clearTimeout(entry.timer);
      entry.holders++;
      const release = (): void => {
        if (--entry.holders > 0 || entries.get(key) !== entry) return;
        entry.timer = setTimeout(() => (forget(key), discard?.(entry.value, key)), LINGER_MS).unref();
      };
      return { value: entry.value, release };
    },
    forget,
    clear: () => [...entries.keys()].forEach(forget),
  };
}

// Seeded random numbers: a Weyl sequence through an integer mixer, the same on every platform.

/** A seeded stream of random numbers. */
export interface Random {
  /** Uniform from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number;
  /** Standard normal. */
  normal(): number;
  /** Shuffles in place, and returns the same array. */
  shuffle<A extends { length: number; [index: number]: unknown }>(items: A): A;
}

/** Scrambles a 32-bit integer, one to one. Saved models depend on it, so it never changes. */
export function mix32(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return value ^ (value >>> 15);
}

/** An independent seed for one part of a job, so that results do not depend on the order in which parts run. */
export function deriveSeed(seed: number, ...path: number[]): number {
  return path.reduce((state, step) => mix32(state + Math.imul(step + 1, 0x9e3779b9)), mix32(seed)) >>> 0;
}

/** Random numbers that depend only on the seed. */
export function createRandom(seed: number): Random {
  const state = Int32Array.of(mix32(seed));
  const next = (): number => (mix32((state[0] += 0x9e3779b9 | 0)) >>> 0) / 2 ** 32;
  const below = (limit: number): number => Math.floor(next() * limit);
  return {
    next,
    below,
    normal: () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const item = items[last];
        items[last] = items[other];
        items[other] = item;
      }
      return items;
    },
  };
}

/** The numbers from 0 to `length - 1`. */
export function range(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = at;
  return numbers;
}

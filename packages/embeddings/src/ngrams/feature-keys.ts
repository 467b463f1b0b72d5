// A feature is known only by a 32-bit key, whose three lowest bits name its block. Saved models depend on these hashes.

export const BLOCK_NAMES = ["words", "characters", "sounds", "classes", "style"] as const;
export const WORDS = 0;
export const CHARACTERS = 1;
export const SOUNDS = 2;
export const CLASSES = 3;
export const STYLE = 4;

export const blockOf = (key: number): number => key & 7;
export const inBlock = (hash: number, block: number): number => ((hash ^ (hash >>> 15)) << 3) | block;

/** The hash of a sequence with one more item. */
export const extend = (hash: number, item: number): number =>
  Math.imul(((hash << 13) | (hash >>> 19)) ^ item, 0x2c1b3c6d);

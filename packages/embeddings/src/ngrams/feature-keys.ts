// A feature is known only by a 32-bit key, whose three lowest bits name its block. Saved models depend on these hashes.
import { withRoom } from "./key-index.js";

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

/** Feature keys, each with how much it counts. */
export class FeatureList {
  size = 0;
  keys = new Int32Array(256);
  amounts = new Float32Array(256);

  /** Call before adding, so that `add` needs no check. */
  reserve(more: number): void {
    if (this.size + more <= this.keys.length) return;
    this.keys = withRoom(this.keys, this.size + more);
    this.amounts = withRoom(this.amounts, this.size + more);
  }

  add(hash: number, block: number, amount: number): void {
    this.keys[this.size] = inBlock(hash, block);
    this.amounts[this.size++] = amount;
  }

  /** Adds the n-grams of `codes[0..length)`, from `least` to `most` items long. */
  addNgrams(codes: Uint16Array, length: number, least: number, most: number, block: number): void {
    this.reserve(length * (most - least + 1));
    for (let start = 0; start + least <= length; start++) {
      const end = Math.min(length, start + most);
      let hash = 1;
      for (let at = start; at < end; at++) {
        hash = extend(hash, codes[at]);
        if (at - start >= least - 1) this.add(hash, block, 1);
      }
    }
  }
}

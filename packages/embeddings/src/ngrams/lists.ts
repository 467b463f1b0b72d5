import { extend, inBlock } from "./feature-keys.js";
import { withRoom } from "./key-index.js";

/** Lists of words or features, each with how much it counts, laid end to end. The last list is open until `close`. */
export class Lists {
  count = 0;
  size = 0;
  offsets = new Int32Array(1024);
  items = new Int32Array(4096);
  amounts = new Float32Array(4096);

  /** Call before adding, so that `add` needs no check. */
  reserve(more: number): void {
    if (this.size + more > this.items.length) this.grow(more);
  }

  add(hash: number, block: number, amount: number): void {
    this.items[this.size] = inBlock(hash, block);
    this.amounts[this.size++] = amount;
  }

  /** Adds each run of `length` of the first `count` keys. A run counts as much as its last key. */
  addRuns(keys: Int32Array, weights: Float32Array, count: number, length: number, block: number): void {
    const { items, amounts } = this;
    let { size } = this;
    for (let last = length - 1; last < count; last++) {
      let hash = 0;
      for (let at = last - length + 1; at < last - 1; at++) hash = extend(hash, keys[at]);
      items[size] = inBlock(extend(extend(hash, keys[last - 1]), keys[last]), block);
      amounts[size++] = weights[last];
    }
    this.size = size;
  }

  /** Adds the n-grams of `codes[0..length)`, from `least` to `most` items long. */
  addNgrams(codes: Uint16Array, length: number, least: number, most: number, block: number): void {
    this.reserve(length * (most - least + 1));
    const { items, amounts } = this;
    let { size } = this;
    for (let start = 0; start + least <= length; start++) {
      const end = Math.min(length, start + most);
      let hash = 1;
      for (let at = start; at < end; at++) {
        hash = extend(hash, codes[at]);
        if (at - start < least - 1) continue;
        items[size] = inBlock(hash, block);
        amounts[size++] = 1;
      }
    }
    this.size = size;
  }

  close(): void {
    if (++this.count === this.offsets.length) this.grow(0);
    this.offsets[this.count] = this.size;
  }

  clear(): void {
    this.count = this.size = 0;
  }

  private grow(more: number): void {
    this.items = withRoom(this.items, this.size + more);
    this.amounts = withRoom(this.amounts, this.size + more);
    this.offsets = withRoom(this.offsets, this.count + 1);
  }
}

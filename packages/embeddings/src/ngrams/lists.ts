import { withRoom } from "./key-index.js";

/** Lists of numbers, each with an amount, laid end to end. */
export class Lists {
  count = 0;
  size = 0;
  offsets = new Int32Array(1024);
  items = new Int32Array(4096);
  amounts = new Float32Array(4096);

  /** Adds a list, for the caller to fill from the returned position. */
  open(length: number): number {
    const start = this.size;
    this.size += length;
    this.items = withRoom(this.items, this.size);
    this.amounts = withRoom(this.amounts, this.size);
    this.offsets = withRoom(this.offsets, this.count + 2);
    this.offsets[++this.count] = this.size;
    return start;
  }
}

// A linear model's weights by feature key, laid out so that a look-up costs one trip to memory and seldom a branch.
// Rows lie in buckets by hash. A small directory holds where each bucket starts and a byte of its first four keys'
// hashes, as in a Swiss table (Kulukundis 2017), which picks the row or shows that there is none.
import type { LinearModel } from "@urdu-sa/core";
import { Columns, type NgramState, worthAt, worthTable } from "./columns.js";
import { BLOCK_NAMES, blockOf } from "./feature-keys.js";
import { homeOf } from "./key-index.js";

const tagOf = (key: number): number => Math.imul(key, 0x85ebca6b) >>> 24;

/** Writes the buckets' sizes and tags, and returns each key's place in its bucket. */
function fillBuckets(keys: Int32Array, directory: Int32Array, shift: number): Int32Array {
  const places = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    const bucket = homeOf(keys[at], shift);
    const place = (places[at] = directory[bucket]++);
    if (place < 4) directory[bucket + 1] |= tagOf(keys[at]) << (24 - 8 * place);
  }
  return places;
}

function sizesToStarts(directory: Int32Array, row: number): void {
  for (let bucket = 0; bucket < directory.length; bucket += 2) {
    const size = directory[bucket];
    directory[bucket] = row;
    row += size;
  }
}

export class WeightTable {
  /** A row holds one occurrence's squared worth, and then what it adds to each output. */
  readonly rows: Float32Array;
  /** From one row to the next. */
  readonly stride: number;
  /** The same memory, one number earlier: each row's key. The first rows stand for each block's unknown features. */
  private readonly keys: Int32Array;
  /** For each bucket, its first row and its tags. */
  private readonly directory: Int32Array;
  private readonly shift: number;
  /** Hashed features have no keys, so their rows lie in the columns' order. */
  private readonly hashed?: Columns;

  constructor(state: NgramState, { columns, weights, bias }: LinearModel) {
    this.stride = bias.length + 2;
    // Sums read three outputs at a time, and so up to two numbers past the last row.
    this.keys = new Int32Array((BLOCK_NAMES.length + columns) * this.stride + 2);
    this.rows = new Float32Array(this.keys.buffer, 4);
    this.shift = Math.min(31, Math.clz32(state.keys.length >> 1));
    this.directory = new Int32Array((2 << (32 - this.shift)) + 1);
    this.hashed = state.settings.buckets ? new Columns(state) : undefined;
    const worths = worthTable(state.settings);
    for (let block = 0; block < BLOCK_NAMES.length; block++)
      this.rows[block * this.stride] = worths[worthAt(block, state.unseenRarity)] ** 2;
    const places = fillBuckets(state.keys, this.directory, this.shift);
    sizesToStarts(this.directory, BLOCK_NAMES.length);
    for (const { name, start, end } of state.blocks) {
      const block = BLOCK_NAMES.indexOf(name as (typeof BLOCK_NAMES)[number]);
      this.fill(start, end, state, places, weights, worths.subarray(worthAt(block, 0)));
    }
  }

  /** Puts the number of each key's row in its place. */
  locate(items: Int32Array, count: number): void {
    if (this.hashed) return this.locateHashed(items.subarray(0, count));
    const { keys, directory, shift, stride } = this;
    for (let at = 0; at < count; at++) {
      const key = items[at];
      const bucket = homeOf(key, shift);
      const others = directory[bucket + 1] ^ Math.imul(tagOf(key), 0x01010101);
      // The first byte that is 0, or seldom one before it; 4 if there is none.
      const row = (directory[bucket] + (Math.clz32((others - 0x01010101) & ~others & 0x80808080) >> 3)) | 0;
      const end = directory[bucket + 2];
      const inside = (row - end) >> 31;
      const guess = (row & inside) | (blockOf(key) & ~inside);
      items[at] = (keys[Math.imul(guess, stride)] ^ key) & inside ? this.search(key, row, end) : guess;
    }
  }

  private search(key: number, from: number, end: number): number {
    for (let row = from; row < end; row++) if (this.keys[row * this.stride] === key) return row;
    return blockOf(key);
  }

  private locateHashed(items: Int32Array): void {
    this.hashed?.findAll(items, items);
    for (let at = 0; at < items.length; at++) items[at] += BLOCK_NAMES.length;
  }

  private fill(
    from: number,
    to: number,
    state: NgramState,
    places: Int32Array,
    weights: Float32Array,
    worths: Float32Array,
  ): void {
    const { keys, rows, stride, directory, shift, hashed } = this;
    const outputs = stride - 2;
    for (let column = from; column < to; column++) {
      const key = hashed ? 0 : state.keys[column];
      const start = stride * (hashed ? BLOCK_NAMES.length + column : directory[homeOf(key, shift)] + places[column]);
      const worth = worths[state.rarities[column]];
      keys[start] = key;
      rows[start] = worth * worth;
      for (let output = 0; output < outputs; output++)
        rows[start + 1 + output] = worth * weights[column * outputs + output];
    }
  }
}

/** A copy of the array with room for `length` items, or the array itself if it has that room. */
export function withRoom<A extends Int32Array | Float32Array | Uint8Array | Uint16Array>(array: A, length: number): A {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => A)(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

/** Few enough that the slots of the new ones are still in the cache. */
const KEYS_AT_ONCE = 256;

/** Where a key's pair of numbers starts, in a table of `2 ** (32 - shift)` pairs. */
export const homeOf = (key: number, shift: number): number => (Math.imul(key, 0x9e3779b1) >>> shift) << 1;

/** -1 for 0, and 0 for any other number. */
const isZero = (value: number): number => 0 - (Math.clz32(value) >> 5);

/** Numbers 32-bit keys in the order in which they are first added: an open-addressing table on one typed array. */
export class KeyIndex {
  size = 0;
  /** Each id's key. */
  keys: Int32Array;
  /** Pairs of a key and its id plus 1, so that 0 marks an empty slot. */
  private slots: Int32Array;
  private shift: number;

  constructor(expected = 1024) {
    const bits = Math.max(4, Math.ceil(Math.log2(2 * expected)));
    this.keys = new Int32Array(expected);
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  static of(keys: Int32Array): KeyIndex {
    const index = new KeyIndex(keys.length);
    index.keys.set(keys);
    index.size = keys.length;
    index.placeAll();
    return index;
  }

  /** The key's id, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  add(key: number): number {
    const slot = this.slotOf(key);
    const id = this.slots[slot + 1] - 1;
    return id >= 0 ? id : this.insert(key, slot);
  }

  /**
   * Writes each key's id, or -1. It reads a key's first three slots without a branch, as whether a key is known cannot be
   * predicted, and so the waits for memory overlap. Only the few keys that lie further on are then searched for.
   */
  findAll(keys: Int32Array, ids: Int32Array): void {
    const count = keys.length;
    const { slots, shift } = this;
    const mask = slots.length - 1;
    for (let at = 0; at < count; at++) {
      const key = keys[at];
      const a = homeOf(key, shift);
      const b = (a + 2) & mask;
      const c = (a + 4) & mask;
      const first = slots[a + 1];
      const second = slots[b + 1];
      const third = slots[c + 1];
      const found =
        (first & isZero(slots[a] ^ key)) | (second & isZero(slots[b] ^ key)) | (third & isZero(slots[c] ^ key));
      const full = ((0 - first) & (0 - second) & (0 - third)) >> 31;
      ids[at] = found - 1 + (full & isZero(found));
    }
    for (let at = 0; at < count; at++) if (ids[at] < -1) ids[at] = this.find(keys[at]);
  }

  /** Puts each key's id in its place, adding the keys that are new. */
  addAll(keys: Int32Array): void {
    const ids = new Int32Array(Math.min(keys.length, KEYS_AT_ONCE));
    for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
      const some = keys.subarray(start, start + KEYS_AT_ONCE);
      this.findAll(some, ids);
      for (let at = 0; at < some.length; at++) some[at] = ids[at] < 0 ? this.add(some[at]) : ids[at];
    }
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = homeOf(key, this.shift);
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  private insert(key: number, slot: number): number {
    const id = this.size++;
    if (id === this.keys.length) this.keys = withRoom(this.keys, id + 1);
    this.keys[id] = key;
    this.slots[slot] = key;
    this.slots[slot + 1] = id + 1;
    if (4 * this.size > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      this.shift -= 2;
      this.placeAll();
    }
    return id;
  }

  private placeAll(): void {
    const { keys, slots, size } = this;
    for (let id = 0; id < size; id++) {
      const slot = this.slotOf(keys[id]);
      slots[slot] = keys[id];
      slots[slot + 1] = id + 1;
    }
  }
}

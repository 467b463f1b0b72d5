// The ids of recent tokens by their letters as typed, so that a word met before needs no string and no normalising.
// A token has one slot, which holds its letters too, and the latest token wins it.

const SLOT_BITS = 15;
/** In 16-bit cells: two for the id, one for the kind and the length, and the rest for letters. */
const SLOT_CELLS = 16;
const SHAPE = 2;
const LETTERS = 3;

export const NOT_CACHED = -2;

/** What a `Scanner` holds after a scan. */
interface Scanned {
  readonly kinds: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly keys: Int32Array;
}

/** The scanner's key ignores case and marks, so the length and the first letter part the usual variants. */
const slotOf = (key: number, length: number, first: number): number =>
  (Math.imul(key + (length << 16) + first, 0x9e3779b1) >>> (32 - SLOT_BITS)) * SLOT_CELLS;

export class TokenCache {
  private readonly cells = new Uint16Array(SLOT_CELLS << SLOT_BITS);
  private readonly ids = new Int32Array(this.cells.buffer);

  get(text: string, { kinds, starts, ends, keys }: Scanned, token: number): number {
    const { cells } = this;
    const start = starts[token];
    const length = ends[token] - start;
    const slot = slotOf(keys[token], length, text.charCodeAt(start));
    if (cells[slot + SHAPE] !== 256 * length + kinds[token]) return NOT_CACHED;
    for (let at = 0; at < length; at++)
      if (cells[slot + LETTERS + at] !== text.charCodeAt(start + at)) return NOT_CACHED;
    return this.ids[slot >> 1];
  }

  set(text: string, { kinds, starts, ends, keys }: Scanned, token: number, id: number): void {
    const start = starts[token];
    const length = ends[token] - start;
    if (length > SLOT_CELLS - LETTERS) return;
    const slot = slotOf(keys[token], length, text.charCodeAt(start));
    this.ids[slot >> 1] = id;
    this.cells[slot + SHAPE] = 256 * length + kinds[token];
    for (let at = 0; at < length; at++) this.cells[slot + LETTERS + at] = text.charCodeAt(start + at);
  }
}

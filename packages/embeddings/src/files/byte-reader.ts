/** A file's bytes: whole, or in pieces. */
export type ByteSource = Uint8Array | AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** A window that moves over a stream of bytes. */
export class ByteReader {
  /** What has arrived and is not yet taken. */
  bytes: Uint8Array = new Uint8Array();
  readonly #chunks: AsyncGenerator<Uint8Array>;

  constructor(source: ByteSource) {
    this.#chunks = (async function* () {
      yield* source instanceof Uint8Array ? [source] : source;
    })();
  }

  /** Reads until `size` bytes are here, and says whether the stream had that many. */
  async fill(size: number): Promise<boolean> {
    if (this.bytes.length >= size) return true;
    const parts = this.bytes.length > 0 ? [this.bytes] : [];
    let length = this.bytes.length;
    while (length < size) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      if (!(value instanceof Uint8Array))
        throw new TypeError(`a stream of bytes is needed, but it gave a ${typeof value}`);
      parts.push(value);
      length += value.length;
    }
    // A plain view, as a Buffer's own methods are slower.
    this.bytes = parts.length === 1 ? new Uint8Array(parts[0].buffer, parts[0].byteOffset, length) : concatenate(parts);
    return length >= size;
  }

  /** Where `byte` next is; -1 if the stream ends first or it is not within about `reach` bytes. */
  async find(byte: number, reach: number): Promise<number> {
    for (let from = 0; ;) {
      const at = this.bytes.indexOf(byte, from);
      if (at >= 0) return at;
      from = this.bytes.length;
      if (from > reach || !(await this.fill(from + 1))) return -1;
    }
  }

  take(size: number): Uint8Array {
    const taken = this.bytes.subarray(0, size);
    this.bytes = this.bytes.subarray(size);
    return taken;
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    while (await this.fill(1)) yield this.take(this.bytes.length);
  }

  async close(): Promise<void> {
    await this.#chunks.return(undefined);
  }
}

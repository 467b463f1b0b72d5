import { InputError, OptionError } from "@urdu-sa/core";
import { LIMITS, withCommas } from "./limits.js";

/** Bytes to read, and the name that messages give them. */
export interface Source {
  readonly name: string;
  /** Known for a file, which `open` can read again. A source without it is a pipe. */
  readonly size?: number;
  readonly open: () => AsyncIterable<Uint8Array>;
}

type Bytes = Uint8Array | ArrayBuffer;

/** A `Blob` may be a `File`, as a browser's file input gives. */
export type SourceInput = Source | Blob | Bytes | { readonly name: string; readonly bytes: Bytes };

const CHUNK_BYTES = 1 << 16;

const NAMELESS = "the table";

function blobSource(blob: Blob & { name?: string }): Source {
  async function* open(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
      yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
    }
  }
  return { name: blob.name ?? NAMELESS, size: blob.size, open };
}

function viewOf(bytes: unknown): Uint8Array {
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  throw new InputError(
    `A table is read from bytes, a File or a source, but the type given is ${bytes === null ? "null" : typeof bytes}. ` +
      'For a path, use fileSource from "@urdu-sa/datasets/node".',
  );
}

export function toSource(input: SourceInput): Source {
  if (input instanceof Blob) return blobSource(input);
  const isObject = typeof input === "object" && input !== null;
  if (isObject && "open" in input) return input;
  const named = isObject && "bytes" in input ? input : { name: NAMELESS, bytes: input };
  const [name, bytes] = [named.name, viewOf(named.bytes)];
  async function* open(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
  }
  return { name, size: bytes.length, open };
}

/** Reads items until `enough` of them, and returns those along with the whole sequence from its start. */
export async function peek<T>(
  items: AsyncIterable<T>,
  enough: (head: readonly T[]) => boolean,
): Promise<{ head: readonly T[]; all: AsyncIterable<T>; ended: boolean }> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  let ended = false;
  while (!ended && !enough(head)) {
    const next = await iterator.next();
    if (next.done) ended = true;
    else head.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* head;
      if (!ended) yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all(), ended };
}

export const totalLength = (parts: readonly { length: number }[]): number =>
  parts.reduce((sum, part) => sum + part.length, 0);

/** The first bytes, a character each, along with all the bytes. */
export async function peekSignature(
  bytes: AsyncIterable<Uint8Array>,
): Promise<{ signature: string; all: AsyncIterable<Uint8Array> }> {
  const { head, all } = await peek(bytes, (chunks) => totalLength(chunks) >= 4 || chunks.at(-1)?.at(-1) === 10);
  return { signature: String.fromCharCode(...head.flatMap((chunk) => [...chunk.subarray(0, 4)])), all };
}

const BYTE_ORDER_MARKS = [
  ["\xef\xbb\xbf", "utf-8"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
];

const FOREIGN_FORMATS = [
  ["\xd0\xcf\x11\xe0", "an old (.xls) or password-protected workbook. Save it as .xlsx or CSV UTF-8, with no password"],
  ["\x1f\x8b", "compressed with gzip. Unpack it first"],
  ["PK\x03\x04", "a workbook or a zip archive, but plain text is needed here. Save it as a text a line"],
  ["%PDF", "a PDF file, not a table"],
];

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new OptionError(`--encoding must be a name such as utf-8, utf-16le or windows-1256, but is ${encoding}.`);
  }
}

export async function* decode(
  name: string,
  bytes: AsyncIterable<Uint8Array>,
  stated = "utf-8",
): AsyncGenerator<string> {
  const { signature, all } = await peekSignature(bytes);
  const foreign = FOREIGN_FORMATS.find(([mark]) => signature.startsWith(mark));
  if (foreign) throw new InputError(`${name} is ${foreign[1]}.`);
  const decoder = createDecoder(BYTE_ORDER_MARKS.find(([mark]) => signature.startsWith(mark))?.[1] ?? stated);
  const refusal = (): InputError =>
    new InputError(
      `${name} is not ${decoder.encoding} text. Save it as UTF-8, or name its encoding, as in ` +
        "--encoding windows-1256 (Urdu), windows-1252 (Roman) or utf-16le.",
    );
  const step = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw refusal();
    }
  };
  let first = true;
  for await (const chunk of all) {
    const text = step(chunk);
    // UTF-16 often passes for UTF-8, with a control character beside every letter.
    // eslint-disable-next-line no-control-regex
    if (first && /([\0\x06][^\0\x06]){4}/.test(text.slice(0, 200))) throw refusal();
    first = false;
    yield text;
  }
  yield step();
}

export function rowTooLong(name: string, row: number, advice = ""): InputError {
  return new InputError(
    `Row ${row} of ${name} is longer than the limit of ${withCommas(LIMITS.rowCharacters)} characters.${advice}`,
  );
}

/** Batches of lines, each given as soon as its line end arrives. */
export async function* splitLines(name: string, texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let pending = "";
  let afterReturn = false;
  let count = 0;
  for await (const text of texts) {
    if (text === "") continue;
    const lines = text.slice(afterReturn && text[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    lines[0] = pending + lines[0];
    const long = lines.findIndex((line) => line.length > LIMITS.rowCharacters);
    if (long >= 0) throw rowTooLong(name, count + long + 1);
    pending = lines.pop() ?? "";
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  if (pending !== "") yield [pending];
}

/** Every line of a text, blank ones too, in batches as they arrive. */
export function readLines(input: SourceInput, { encoding }: { encoding?: string } = {}): AsyncGenerator<string[]> {
  const { name, open } = toSource(input);
  return splitLines(name, decode(name, open(), encoding));
}

// One word and its numbers, in word2vec's text and binary formats. fastText's .vec is the text format.
// A fault is thrown as a plain Error, to which the caller adds the file and the line.
import type { ByteReader } from "./byte-reader.js";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const MAX_LINE_BYTES = 2 ** 20;

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

const isBlank = (byte: number): boolean => byte === SPACE || byte === 0x09 || byte === 0x0d || byte === NEWLINE;

export function decode(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text");
  }
}

function unusualNumber(field: string): number {
  if (DECIMAL.test(field) && Number.isFinite(Math.fround(+field))) return +field;
  throw new Error(`${JSON.stringify(field.slice(0, 40))} stands where a finite number should be`);
}

/** Returns how many numbers there are, and stores those that fit. Plain decimals never become strings. */
export function parseNumbers(line: Uint8Array, at: number, row: Float32Array): number {
  let count = 0;
  for (; at < line.length; at++) {
    if (isBlank(line[at])) continue;
    const start = at;
    const sign = line[at] === MINUS ? (at++, -1) : 1;
    let whole = 0;
    let digits = 0;
    let beforePoint = -1;
    for (; at < line.length; at++) {
      const digit = line[at] - ZERO;
      if (digit >= 0 && digit <= 9) {
        whole = 10 * whole + digit;
        digits++;
      } else if (line[at] === POINT && beforePoint < 0) beforePoint = digits;
      else break;
    }
    const plainEnd = at;
    while (at < line.length && !isBlank(line[at])) at++;
    const isPlain = at === plainEnd && digits > 0 && digits <= EXACT_DIGITS;
    row[count++] = isPlain
      ? (sign * whole) / POWERS_OF_TEN[beforePoint < 0 ? 0 : digits - beforePoint]
      : unusualNumber(decode(line.subarray(start, at)));
  }
  return count;
}

/** Passes over blank space. Returns how many line breaks it held, or -1 at the end of the file. */
export async function skipBlanks(reader: ByteReader): Promise<number> {
  for (let breaks = 0; await reader.fill(1);) {
    const { bytes } = reader;
    let at = 0;
    for (; at < bytes.length && isBlank(bytes[at]); at++) if (bytes[at] === NEWLINE) breaks++;
    reader.take(at);
    if (at < bytes.length) return breaks;
  }
  return -1;
}

/** The rest of the line, without its break, which is not taken. */
export async function peekLine(reader: ByteReader): Promise<Uint8Array> {
  const end = await reader.find(NEWLINE, MAX_LINE_BYTES);
  const line = end < 0 ? reader.bytes : reader.bytes.subarray(0, end);
  if (line.length > MAX_LINE_BYTES) throw new Error("it is longer than 1 MB, which is the limit for a line");
  return line;
}

export function wordEnd(line: Uint8Array): number {
  const end = line.findIndex(isBlank);
  return end < 0 ? line.length : end;
}

/** People save files with no last line break, so only a last number that is far shorter than the others shows a cut. */
function endsMidNumber(numbers: Uint8Array): boolean {
  const lengths = decode(numbers)
    .trimStart()
    .split(/\s+/)
    .map((field) => field.replace("-", "").length);
  const last = lengths.pop() as number;
  return last > 0 && lengths.length > 0 && lengths.every((length) => length > Math.max(last, 5));
}

/** Fills `row`, and returns the word. */
export async function readTextRecord(reader: ByteReader, row: Float32Array): Promise<string> {
  const line = reader.take((await peekLine(reader)).length);
  const isUnfinished = reader.bytes.length === 0;
  const end = wordEnd(line);
  const word = decode(line.subarray(0, end));
  const count = parseNumbers(line, end, row);
  if (count !== row.length) {
    const fault = `${JSON.stringify(word.slice(0, 40))} has ${count} number${count === 1 ? "" : "s"}, but every word needs ${row.length}`;
    throw new Error(isUnfinished && count < row.length ? `the file is cut short: ${fault}` : fault);
  }
  if (isUnfinished && endsMidNumber(line.subarray(end))) {
    throw new Error("the file seems cut short within its last number. If it is whole, end it with a line break");
  }
  return word;
}

export async function readBinaryRecord(reader: ByteReader, row: Float32Array): Promise<string> {
  const end = await reader.find(SPACE, MAX_LINE_BYTES);
  if (end < 0 && reader.bytes.length > MAX_LINE_BYTES) throw new Error("a word runs on for more than 1 MB");
  if (end < 0 || !(await reader.fill(end + 1 + row.byteLength))) throw new Error("the file is cut short in this word");
  const word = decode(reader.take(end + 1).subarray(0, end));
  new Uint8Array(row.buffer, row.byteOffset).set(reader.take(row.byteLength));
  for (let at = 0; at < row.length; at++) {
    if (!Number.isFinite(row[at])) throw new Error(`${row[at]} stands where a finite number should be`);
  }
  return word;
}

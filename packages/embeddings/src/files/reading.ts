import { InputError, createPacer, wholeNumber } from "@urdu-sa/core";
import { MAX_MODEL_BYTES, parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { normalizeUnit } from "../units/words.js";
import { MAX_DIMENSIONS, type WordVectors, rowAt } from "../vectors/word-vectors.js";
import { watchOptions } from "../watch-options.js";
import { ByteReader, type ByteSource } from "./byte-reader.js";
import { decode, parseNumbers, peekLine, readBinaryRecord, readTextRecord, skipBlanks, wordEnd } from "./records.js";
import { SUBWORD_FILE_START, decodeSubwordFile } from "./subword-file.js";

const readOptions = v.strictObject({
  /** Stops after this many words. Published files put the most frequent first. */
  limit: v.optional(wholeNumber(1)),
  /** Spells words as the tokeniser does. Where two become one, the first is kept. */
  normalize: v.optional(v.boolean(), true),
  /** Told from the content when left out. */
  format: v.optional(v.picklist(["text", "binary"])),
  /** What errors call the file. */
  name: v.optional(v.string(), "The vector file"),
  ...watchOptions,
});

/** The options of `readVectors` and `loadVectors`. */
export type ReadVectorsOptions = v.InferInput<typeof readOptions>;
type Settings = v.InferOutput<typeof readOptions>;

const MAX_NUMBERS = 2 ** 30;
const SAMPLE_BYTES = 4096;
const WORDS_BETWEEN_PAUSES = 256;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";

const OTHER_FILES = [
  [
    "\x1f\x8b",
    'it is gzipped. Pipe it through a DecompressionStream, or use loadVectors from "@urdu-sa/embeddings/node"',
  ],
  ["\xba\x16\x4f\x2f", "it is a fastText model. Use the .vec file that comes with it"],
  ["PK\x03\x04", "it is a zip archive. Unpack it first"],
  ["\x80", "it is a Python pickle. In gensim, write it with save_word2vec_format"],
  ["\xff\xfe", "it is UTF-16. Save it as UTF-8"],
  ["\xfe\xff", "it is UTF-16. Save it as UTF-8"],
];

interface Shape {
  /** Unknown in a file with no header, as GloVe writes. */
  readonly count?: number;
  readonly dimensions: number;
}

/** For errors. A binary file has no lines, so there the header counts as line 1 and each word as one more. */
interface Place {
  line: number;
}

async function readShape(reader: ByteReader): Promise<Shape> {
  await reader.fill(SAMPLE_BYTES);
  if (/^[^\n\r]*\r+[^\s]/.test(String.fromCharCode(...reader.bytes.subarray(0, SAMPLE_BYTES)))) {
    throw new Error("its lines end in a carriage return alone. Save it with LF or CRLF line ends");
  }
  const line = await peekLine(reader);
  const header = /^(\d+)[ \t]+(\d+)\s*$/.exec(decode(line));
  if (header) reader.take(line.length);
  const dimensions = header ? +header[2] : parseNumbers(line, wordEnd(line), new Float32Array());
  if (dimensions < 1 || dimensions > MAX_DIMENSIONS) {
    throw new Error(`it gives ${dimensions} dimensions, but vectors have from 1 to ${MAX_DIMENSIONS}`);
  }
  return { count: header ? +header[1] : undefined, dimensions };
}

/** The numbers of a binary file soon hold a control character, or bytes that are not UTF-8 where text has digits. */
async function isBinary(reader: ByteReader): Promise<boolean> {
  await reader.fill(SAMPLE_BYTES);
  const sample = reader.bytes.subarray(0, SAMPLE_BYTES);
  const [, afterWord = ""] = /^[ \t\r\n]*[^ \t\n]+[ \t]([^\n]*)/.exec(String.fromCharCode(...sample)) ?? [];
  if (/^[-+.\de \t\r]{5,}$/i.test(afterWord)) return false;
  const rest = Uint8Array.from(afterWord, (character) => character.charCodeAt(0));
  return sample.some((byte) => byte < 9) || new TextDecoder().decode(rest, { stream: true }).includes("\ufffd");
}

function allocate(words: number, dimensions: number): Float32Array {
  if (words * dimensions <= MAX_NUMBERS) return new Float32Array(words * dimensions);
  throw new Error(`${words} words of ${dimensions} dimensions take more than the 4 GB allowed. Set a limit on words`);
}

async function readRecords(reader: ByteReader, settings: Settings, place: Place): Promise<WordVectors> {
  const { limit = Infinity, normalize, format, onProgress } = settings;
  const { count, dimensions } = await readShape(reader);
  const binary = format ? format === "binary" : count !== undefined && (await isBinary(reader));
  const total = count === undefined ? 0 : Math.min(count, limit);
  const pace = createPacer(settings.signal);
  const words = new Set<string>();
  let values = allocate(total, dimensions);
  let read = 0;
  for (; words.size < limit; read++) {
    const breaks = await skipBlanks(reader);
    if (breaks < 0 && read < (count ?? 0)) {
      throw new Error(`the file is cut short: it ends after ${read} of the ${count} words that its first line gives`);
    }
    if (breaks < 0) break;
    place.line += binary ? 1 : breaks;
    if (read === count) throw new Error(`there are more words than the ${count} that the first line gives`);
    if (values.length === words.size * dimensions) {
      const old = values;
      (values = allocate(Math.min(limit, Math.ceil(1.5 * words.size + 1)), dimensions)).set(old);
    }
    const word = await (binary ? readBinaryRecord : readTextRecord)(reader, rowAt(values, dimensions, words.size));
    words.add(normalize ? normalizeUnit(word) : word);
    if (read % WORDS_BETWEEN_PAUSES > 0) continue;
    onProgress?.({ stage: "Reading word vectors", done: words.size, total });
    await pace();
  }
  if (read === 0) throw new Error("it has no words");
  return { words: [...words], dimensions, values: values.subarray(0, words.size * dimensions) };
}

async function readAnyFormat(reader: ByteReader, settings: Settings, place: Place): Promise<WordVectors> {
  await reader.fill(SUBWORD_FILE_START.length + 2);
  const start = String.fromCharCode(...reader.bytes.subarray(0, 8));
  const other = OTHER_FILES.find(([magic]) => start.startsWith(magic));
  if (other) throw new Error(other[1]);
  if (start === `${SUBWORD_FILE_START}\0\0`) {
    await reader.fill(MAX_MODEL_BYTES + 1);
    return decodeSubwordFile(reader.bytes, settings.limit ?? Infinity);
  }
  if (start.startsWith(BYTE_ORDER_MARK)) reader.take(BYTE_ORDER_MARK.length);
  const breaks = await skipBlanks(reader);
  if (breaks < 0) throw new Error("it is empty");
  place.line = 1 + breaks;
  return readRecords(reader, settings, place);
}

/** Reads word2vec text or binary, fastText `.vec`, GloVe text, or a `.subwords` file, from bytes or a stream. */
export async function readVectors(source: ByteSource, options?: ReadVectorsOptions): Promise<WordVectors> {
  const settings = parseOptions("readVectors", readOptions, options);
  const reader = new ByteReader(source);
  const place = { line: 0 };
  try {
    return await readAnyFormat(reader, settings, place);
  } catch (cause) {
    settings.signal?.throwIfAborted();
    const where = place.line ? `${settings.name}, line ${place.line}` : settings.name;
    throw new InputError(`${where}: ${(cause as Error).message.replace(/\.$/, "")}.`, { cause });
  } finally {
    await reader.close();
  }
}

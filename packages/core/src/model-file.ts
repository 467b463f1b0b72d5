// The model file: a tree of plain data and typed arrays, behind a version and a checksum. All numbers are little-endian.
//
//   "URDUSA\0\0" | format u32 | CRC-32 of all that follows u32 | file size u32 | manifest size u32 | manifest | arrays
//
// The manifest is JSON in which each typed array is { $array, offset, length }. Arrays start on multiples of 8 bytes.
import CRC32 from "crc-32";
import { ModelFileError, UrduSaError } from "./errors.js";
import { type Node, mapTree } from "./tree.js";

const MODEL_FORMAT = 1;
export const MAX_MODEL_BYTES = 2 ** 31 - 1;

const MAGIC = Uint8Array.of(0x55, 0x52, 0x44, 0x55, 0x53, 0x41, 0, 0);
const FORMAT_AT = 8;
const CHECKSUM_AT = 12;
const SIZE_AT = 16;
const MANIFEST_SIZE_AT = 20;
const HEADER = 24;

interface ArrayType {
  new (buffer: ArrayBufferLike, offset: number, length: number): ArrayBufferView;
  readonly BYTES_PER_ELEMENT: number;
}

const ARRAY_TYPES = new Map<string, ArrayType>(
  Object.entries({
    Int8Array,
    Uint8Array,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    Float32Array,
    Float64Array,
  }),
);

const aligned = (size: number): number => Math.ceil(size / 8) * 8;
const checksum = (file: Uint8Array): number => CRC32.buf(file.subarray(SIZE_AT));

// JSON has no infinities, no NaN and no negative zero.
function keepNumbers(_key: string, value: unknown): unknown {
  if (Object.is(value, -0)) return { $number: "-0" };
  return typeof value === "number" && !Number.isFinite(value) ? { $number: String(value) } : value;
}

/** Plain data and typed arrays, such as `classifier.save()`, as bytes for `decodeModelFile`. */
export function encodeModelFile(content: unknown): Uint8Array<ArrayBuffer> {
  const offsets = new Map<ArrayBufferView, number>();
  let arrayBytes = 0;
  const tree = mapTree(content, (node, path) => {
    if (!ArrayBuffer.isView(node)) return undefined;
    const type = String(Reflect.get(node, Symbol.toStringTag));
    if (!ARRAY_TYPES.has(type)) throw new ModelFileError(`${path} is a ${type}, which a model file cannot hold.`);
    if (!offsets.has(node)) {
      offsets.set(node, arrayBytes);
      arrayBytes += aligned(node.byteLength);
    }
    return { $array: type, offset: offsets.get(node), length: node.length };
  });
  const manifest = new TextEncoder().encode(JSON.stringify(tree, keepNumbers));
  const arraysAt = aligned(HEADER + manifest.length);
  const size = arraysAt + arrayBytes;
  if (size > MAX_MODEL_BYTES) throw new ModelFileError(`The model takes ${size} bytes, but the limit is 2 GB.`);

  const file = new Uint8Array(size);
  file.set(MAGIC);
  file.set(manifest, HEADER);
  for (const [array, offset] of offsets) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), arraysAt + offset);
  }
  const header = new DataView(file.buffer);
  header.setUint32(FORMAT_AT, MODEL_FORMAT, true);
  header.setUint32(SIZE_AT, size, true);
  header.setUint32(MANIFEST_SIZE_AT, manifest.length, true);
  header.setInt32(CHECKSUM_AT, checksum(file), true);
  return file;
}

function checkHeader(file: Uint8Array): DataView {
  if (file.length === 0) throw new ModelFileError("The model file is empty.");
  if (file.subarray(0, MAGIC.length).some((byte, at) => byte !== MAGIC[at])) {
    throw new ModelFileError("This is not an urdu-sa model file.");
  }
  if (file.length < HEADER) throw new ModelFileError(`The model file is cut short: it has only ${file.length} bytes.`);
  const header = new DataView(file.buffer, file.byteOffset, HEADER);
  const format = header.getUint32(FORMAT_AT, true);
  if (format !== MODEL_FORMAT) {
    throw new ModelFileError(
      `The model file has format ${format}, but this release reads ${MODEL_FORMAT}. Upgrade urdu-sa.`,
    );
  }
  const size = header.getUint32(SIZE_AT, true);
  if (file.length < size)
    throw new ModelFileError(`The model file is cut short: it has ${file.length} of ${size} bytes.`);
  if (header.getInt32(CHECKSUM_AT, true) !== checksum(file)) {
    throw new ModelFileError("The model file is damaged or was altered: its checksum does not match.");
  }
  return header;
}

/** The arrays that come back are views of one private copy, so the caller may reuse its bytes. */
export function decodeModelFile(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_MODEL_BYTES) throw new ModelFileError("The model file is larger than the limit of 2 GB.");
  const manifestEnd = HEADER + checkHeader(bytes).getUint32(MANIFEST_SIZE_AT, true);
  const { buffer } = new Uint8Array(bytes);
  const revive = (node: Node): unknown => {
    if (typeof node.$number === "string") return Number(node.$number);
    const Type = ARRAY_TYPES.get(node.$array as string);
    return Type && new Type(buffer, aligned(manifestEnd) + (node.offset as number), node.length as number);
  };
  return readingModel(() => mapTree(JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER, manifestEnd))), revive));
}

/** Runs a step of loading, and reports what a malformed content makes it throw as a `ModelFileError`. */
export function readingModel<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof UrduSaError && cause.name !== "OptionError") throw cause;
    throw new ModelFileError(`The model file is malformed: ${(cause as Error).message}`, { cause });
  }
}

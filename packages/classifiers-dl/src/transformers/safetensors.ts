// The safetensors format: the header's size in 8 bytes, a JSON header with each tensor's place, then the numbers.
import { InputError } from "@urdu-sa/core";

interface Entry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

/** A tensor's values, which must number `size`. They may be a view of the file. */
export type TensorReader = (name: string, size: number) => Float32Array;

/** Checkpoints differ in the task's prefix, and old ones in what they call a norm's weights. */
const plainName = (name: string): string =>
  name
    .replace(/^(bert|distilbert|roberta)\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");

function readHeader(file: Uint8Array, source: string): { entries: Map<string, Entry>; start: number } {
  try {
    const start = 8 + Number(new DataView(file.buffer, file.byteOffset, file.length).getBigUint64(0, true));
    if (start > file.length) throw new RangeError("The header runs past the end.");
    const header = JSON.parse(new TextDecoder().decode(file.subarray(8, start))) as Record<string, Entry>;
    return { entries: new Map(Object.entries(header).map(([name, entry]) => [plainName(name), entry])), start };
  } catch (cause) {
    throw new InputError(`${source} is not a safetensors file.`, { cause });
  }
}

export function openSafetensors(file: Uint8Array, source: string): TensorReader {
  const { entries, start } = readHeader(file, source);
  return (name, size) => {
    const entry = entries.get(name);
    if (!entry) throw new InputError(`${source} has no tensor ${name}.`);
    if (entry.dtype !== "F32") throw new InputError(`${source} must hold F32 weights, but ${name} is ${entry.dtype}.`);
    const bytes = file.subarray(start + entry.data_offsets[0], start + entry.data_offsets[1]);
    if (bytes.length !== 4 * size)
      throw new InputError(`${name} needs ${size} values, but ${source} has ${bytes.length / 4}.`);
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    return new Float32Array(aligned.buffer, aligned.byteOffset, size);
  };
}

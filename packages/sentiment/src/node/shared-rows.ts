// Training rows cross to the threads once, in shared memory, however many jobs read them.
import type { Input } from "@urdu-sa/core";

export interface SharedRows {
  readonly id: number;
  /** Texts travel as their JSON in UTF-8. */
  readonly inputs: Exclude<Input, readonly string[]> | Uint8Array;
}

type TypedArray = Uint8Array | Int32Array | Float32Array | Float64Array;

function sharedCopy(array: TypedArray): TypedArray {
  const Type = array.constructor as new (buffer: SharedArrayBuffer) => TypedArray;
  const copy = new Type(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

function toShared(inputs: Input): SharedRows["inputs"] {
  if (!("type" in inputs)) return sharedCopy(new TextEncoder().encode(JSON.stringify(inputs))) as Uint8Array;
  const fields = Object.entries(inputs).map(([key, value]) => [
    key,
    ArrayBuffer.isView(value) ? sharedCopy(value as TypedArray) : value,
  ]);
  return Object.fromEntries(fields);
}

/** The main thread's side. */
export function createSender(): (inputs: Input) => SharedRows {
  const sent = new WeakMap<Input, SharedRows>();
  let count = 0;
  return (inputs) => {
    const rows = sent.get(inputs) ?? { id: count++, inputs: toShared(inputs) };
    sent.set(inputs, rows);
    return rows;
  };
}

/** A worker's side. It gives the same object again for the same rows, so that what was checked or cached stays so. */
export function createReceiver(): (rows: SharedRows) => Input {
  let last: { id: number; inputs: Input } | undefined;
  return ({ id, inputs }) => {
    if (last?.id !== id)
      last = { id, inputs: "type" in inputs ? inputs : JSON.parse(new TextDecoder().decode(inputs)) };
    return last.inputs;
  };
}

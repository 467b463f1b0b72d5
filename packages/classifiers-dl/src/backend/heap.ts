// The memory of the WebAssembly back end, with our loops (assembly/kernels.ts) instantiated inside it.
import type { BackendWasm } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import { TrainingError } from "@urdu-sa/core";
import { loadAsset } from "@urdu-sa/core/internal";
import type { Cell } from "./kernels.js";
import { type Team, createTeam } from "./team.js";

type Loop =
  | `${Cell}${"Forward" | "Backward"}`
  | ("adam" | "coast" | "sumOfSquares")
  | ("multiply" | "multiplyStacks" | "pack" | "packedFloats" | "scratchFloats" | "transpose")
  | ("maxOfNarrowSums" | "narrow" | "narrowFloats")
  | ("activate" | "activateBackward" | "maxOfSums" | "spreadRows" | "spreadWinners" | "sumRows");

/** Tensors and arrays are passed by address, and undefined as 0. */
type Argument = number | tf.Tensor | Int32Array | Float32Array | undefined;

export interface Heap {
  /** Other threads that can take rows of a large product. */
  readonly team?: Team;
  run(loop: Loop, ...values: Argument[]): number;
  /** Its cells hold anything until written. */
  blank(height: number, width: number, type?: "float32" | "int32"): tf.Tensor2D;
  zeros(height: number, width: number): tf.Tensor2D;
  upload(values: Int32Array | Float32Array, shape: [number, number]): tf.Tensor2D;
  /** The address of a row. */
  row(table: tf.Tensor, row: number): number;
  /** A view that is good until the next allocation. */
  bytes(address: number, cells: number): Uint8Array;
  copy(from: number, to: number, cells: number): void;
}

/** Undefined for the back end's threaded build, whose shared memory our loops cannot import. */
export async function openHeap(backend: BackendWasm): Promise<Heap | undefined> {
  // The back end replaces its view of the memory whenever that grows.
  const wasm = backend.wasm as unknown as { HEAPU8: Uint8Array; asm: { memory?: WebAssembly.Memory } };
  const { memory } = wasm.asm;
  if (!memory) return undefined;
  const { instance } = await WebAssembly.instantiate(await loadAsset(import("#assets/kernels")), { env: { memory } });
  const loops = instance.exports as Record<Loop, (...values: number[]) => number>;
  const address = (tensor: tf.Tensor): number => backend.getMemoryOffset(tensor.dataId);

  function blank(height: number, width: number, type: "float32" | "int32" = "float32"): tf.Tensor2D {
    const bytes = 4 * height * width;
    // The back end does not check its allocations: 2 GB or more wraps round, and a failure gives address 0.
    if (bytes < 2 ** 31) {
      const tensor = tf.engine().makeTensorFromTensorInfo(backend.makeOutput([height, width], type));
      if (address(tensor) !== 0) return tensor as tf.Tensor2D;
      tensor.dispose();
    }
    throw new TrainingError(
      `WebAssembly has no room for ${Math.ceil(bytes / 2 ** 20)} MB more. ` +
        "Dispose of models that you no longer use, or lower batchSize, window or the network's sizes.",
    );
  }

  function upload(values: Int32Array | Float32Array, shape: [number, number]): tf.Tensor2D {
    const tensor = blank(...shape);
    wasm.HEAPU8.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), address(tensor));
    return tensor;
  }

  function pass(value: Argument): number {
    if (typeof value !== "object") return value ?? 0;
    return address(ArrayBuffer.isView(value) ? upload(value, [1, value.length]) : value);
  }

  return {
    team: await createTeam(),
    run: (loop, ...values) => loops[loop](...values.map(pass)),
    blank,
    upload,
    zeros(height, width) {
      const tensor = blank(height, width);
      wasm.HEAPU8.fill(0, address(tensor), address(tensor) + 4 * tensor.size);
      return tensor;
    },
    row: (table, row) => address(table) + 4 * row * table.strides[0],
    bytes: (from, cells) => wasm.HEAPU8.subarray(from, from + 4 * cells),
    copy: (from, to, cells) => void wasm.HEAPU8.copyWithin(to, from, from + 4 * cells),
  };
}

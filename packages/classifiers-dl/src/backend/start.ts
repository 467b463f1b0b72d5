import { BackendWasm, setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import { TrainingError } from "@urdu-sa/core";
import { openHeap } from "./heap.js";
import type { Kernels } from "./kernels.js";
import { stockKernels } from "./stock-kernels.js";
import { wasmKernels } from "./wasm-kernels.js";

async function startWasm(): Promise<void> {
  const { host } = await import("#host");
  const binary = await host.backendBinary?.();
  if (binary) {
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
    const paths = {
      "tfjs-backend-wasm.wasm": binary,
      "tfjs-backend-wasm-simd.wasm": binary,
      "tfjs-backend-wasm-threaded-simd.wasm": binary,
    };
    // In Node the back end takes the URL for a file's name, unless it is told to fetch it.
    setWasmPaths(paths, tf.env().getBool("IS_NODE"));
  }
  if (await host.guard(() => tf.setBackend("wasm"))) return;
  throw new TrainingError(
    "The WebAssembly back end of TensorFlow.js did not start. It needs WebAssembly with SIMD and, in a page, a " +
      "content security policy that allows 'wasm-unsafe-eval' and blob: URLs. Or call tf.setBackend() with another.",
  );
}

let starting: Promise<void> | undefined;
const kernelsByBackend = new WeakMap<tf.KernelBackend, Promise<Kernels>>();

async function kernelsFor(backend: tf.KernelBackend): Promise<Kernels> {
  const heap = backend instanceof BackendWasm && (await openHeap(backend));
  return heap ? wasmKernels(heap) : stockKernels;
}

/** The kernels of the back end that the app has chosen. If it has chosen none, this starts WebAssembly. */
export async function startBackend(): Promise<Kernels> {
  if (!tf.getBackend()) starting ??= startWasm().finally(() => (starting = undefined));
  await starting;
  await tf.ready();
  const backend = tf.backend();
  const kernels = kernelsByBackend.get(backend) ?? kernelsFor(backend);
  kernelsByBackend.set(backend, kernels);
  return kernels;
}

import { BackendWasm, setWasmPaths } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import { TrainingError, loadAsset } from "@urdu-sa/core";
import { openHeap } from "./heap.js";
import type { Kernels } from "./kernels.js";
import { stockKernels } from "./stock-kernels.js";
import { wasmKernels } from "./wasm-kernels.js";

/** In Node the back end adds handlers that would end the host process on any stray error. */
async function keepingProcessHandlers<T>(work: () => Promise<T>): Promise<T> {
  const host: NodeJS.EventEmitter = process;
  const events = ["uncaughtException", "unhandledRejection"];
  const added: [string, () => void][] = [];
  // The app may add handlers of its own meanwhile, so the back end's are told by what they do: they only rethrow.
  const note = (event: string, listener: () => void): void => {
    if (events.includes(event) && /ExitStatus|throw reason/.test(String(listener))) added.push([event, listener]);
  };
  host.on("newListener", note);
  try {
    return await work();
  } finally {
    host.off("newListener", note);
    for (const [event, listener] of added) host.off(event, listener);
  }
}

async function startInBrowser(): Promise<boolean> {
  const binary = new Blob([await loadAsset(import("#assets/backend"))], { type: "application/wasm" });
  const url = URL.createObjectURL(binary);
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  setWasmPaths({
    "tfjs-backend-wasm.wasm": url,
    "tfjs-backend-wasm-simd.wasm": url,
    "tfjs-backend-wasm-threaded-simd.wasm": url,
  });
  return tf.setBackend("wasm");
}

async function startWasm(): Promise<void> {
  const inNode = tf.env().getBool("IS_NODE");
  if (await (inNode ? keepingProcessHandlers(() => tf.setBackend("wasm")) : startInBrowser())) return;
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

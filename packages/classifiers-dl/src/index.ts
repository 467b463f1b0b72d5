import type { Plugin } from "@urdu-sa/core";
import { ann, fasttext } from "./networks/bags.js";
import { cLstm, cnn, cnnLstm } from "./networks/convolutional.js";
import { bigru, bilstm, lstm, rnn } from "./networks/recurrent.js";
import { recipes } from "./recipes.js";
import { fineTuned } from "./transformers/fine-tuned.js";
import { frozenEncoder } from "./transformers/frozen-encoder.js";

export { ann, bigru, bilstm, cLstm, cnn, cnnLstm, fasttext, lstm, rnn };
export { fineTuned, frozenEncoder };
export { type FeatureExtractor, defineEncoder } from "./transformers/frozen-encoder.js";
export { encoderRuntime } from "./transformers/runtimes.js";
export { setNetworkThreads } from "./backend/thread-count.js";
export { onText } from "./recipes.js";
export type { NetworkInput } from "./runtime/network.js";
export { type Epoch, type TrainingHistory, trainingHistory } from "./training/history.js";

const NETWORKS = [cnn, bigru, fasttext, cnnLstm, rnn, lstm, ann, bilstm, cLstm];

/** A network is slow on any rows. But other threads have only WebAssembly, so a back end that the app chose keeps it. */
async function wantsThread(kinds: readonly string[]): Promise<boolean | undefined> {
  const hasNetwork = NETWORKS.some(({ kind }) => kinds.includes(kind));
  if (!hasNetwork && !kinds.includes(fineTuned.kind)) return undefined;
  const { getBackend } = await import("@tensorflow/tfjs-core");
  if ((getBackend() ?? "wasm") !== "wasm") return false;
  return hasNetwork || undefined;
}

/** The networks, the transformers and their recipes. Pass it in `plugins` to `train`, `compare` and `loadModel`. */
export const plugin = {
  kinds: [...NETWORKS, fineTuned, frozenEncoder],
  recipes,
  module: import.meta.url,
  wantsThread,
} satisfies Plugin;

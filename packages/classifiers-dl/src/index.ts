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

/** The networks, the transformers and their recipes. Pass it in `plugins` to `train`, `compare` and `loadModel`. */
export const plugin = {
  kinds: [cnn, bigru, fasttext, cnnLstm, rnn, lstm, ann, bilstm, cLstm, fineTuned, frozenEncoder],
  recipes,
  module: import.meta.url,
} satisfies Plugin;

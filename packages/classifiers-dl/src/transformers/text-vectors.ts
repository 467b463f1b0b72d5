// Sentence vectors (Reimers and Gurevych 2019): the mean of a text's hidden states, scaled to unit length.
import { type DenseMatrix, type Texts, rowOf, takeRows, zeros } from "@urdu-sa/core";
import type { BaseFiles, BaseReference, BaseRequest, Watch } from "./files.js";
import { importPeer, onnxEncoder } from "./onnx.js";
import { openPretrained } from "./pretrained.js";
import { type RuntimeName, findRuntime } from "./runtimes.js";
import { type Encoder, createCutter, encodeBatches } from "./windows.js";

export interface VectorSettings {
  readonly window: number;
  readonly pooling: "mean" | "first";
  readonly prefix: string;
  readonly runtime: RuntimeName | "auto";
}

export interface Vectorizer {
  readonly reference: BaseReference;
  /** The one that was chosen. */
  readonly runtime: VectorSettings["runtime"];
  vectors(texts: Texts, watch?: Watch): Promise<DenseMatrix>;
  dispose(): void;
}

/** A missing package is found here, before a long download. */
async function planEncoder(
  { weights }: BaseRequest,
  settings: VectorSettings,
): Promise<{ runtime: VectorSettings["runtime"]; open(files: BaseFiles): Promise<Encoder> }> {
  if (weights.endsWith(".onnx")) {
    const peer = await importPeer();
    return { runtime: settings.runtime, open: (files) => onnxEncoder(peer, files) };
  }
  const { name, layers } = await findRuntime(settings.runtime);
  return {
    runtime: name,
    open(files) {
      const pretrained = openPretrained(files);
      return layers(pretrained, pretrained.layers);
    },
  };
}

export async function openVectorizer(base: BaseRequest, settings: VectorSettings, watch: Watch): Promise<Vectorizer> {
  const { runtime, open } = await planEncoder(base, settings);
  const files = await (await import("#encoder-files")).openFiles(base, watch);
  const cut = createCutter(files, settings.window);
  const encoder = await open(files);
  const { width, dispose } = encoder;

  async function vectors(texts: Texts, watch: Watch = {}): Promise<DenseMatrix> {
    const distinct = new Map([...new Set(texts)].map((text, row) => [text, row]));
    const prefixed = Array.from(distinct.keys(), (text) => settings.prefix + text);
    const windows = await cut(prefixed, watch.signal);
    const sums = zeros(distinct.size, width);
    for await (const { places, states } of encodeBatches(encoder, windows, watch)) {
      states.forEach((values, at) => {
        const sum = rowOf(sums, windows[places[at]].row);
        const end = settings.pooling === "first" ? width : values.length;
        for (let start = 0; start < end; start += width) for (let c = 0; c < width; c++) sum[c] += values[start + c];
      });
    }
    for (let row = 0; row < sums.rows; row++) {
      const sum = rowOf(sums, row);
      const length = Math.hypot(...sum) || 1;
      for (let c = 0; c < width; c++) sum[c] /= length;
    }
    const rows = Int32Array.from(texts, (text) => distinct.get(text) as number);
    return takeRows(sums, rows);
  }

  return { reference: files.reference, runtime, vectors, dispose };
}

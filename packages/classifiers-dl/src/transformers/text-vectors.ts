// Sentence vectors (Reimers and Gurevych 2019): the mean of a text's hidden states, scaled to unit length.
import { type DenseMatrix, type Texts, rowOf, takeRows, zeros } from "@urdu-sa/core";
import type { BaseReference, BaseRequest, Watch } from "./files.js";
import { type Encoder, createCutter, encodeBatches } from "./windows.js";

export interface VectorSettings {
  readonly window: number;
  readonly pooling: "mean" | "first";
  readonly prefix: string;
}

export interface Vectorizer {
  readonly reference: BaseReference;
  vectors(texts: Texts, watch?: Watch): Promise<DenseMatrix>;
  dispose(): void;
}

export async function openVectorizer(base: BaseRequest, settings: VectorSettings, watch: Watch): Promise<Vectorizer> {
  const onnx = base.weights.endsWith(".onnx") ? await import("./onnx.js") : undefined;
  // A missing package should be found before a long download.
  const peer = await onnx?.importPeer();
  const files = await (await import("#encoder-files")).openFiles(base, watch);
  const cut = createCutter(files, settings.window);
  let encoder: Encoder;
  if (onnx && peer) encoder = await onnx.onnxEncoder(peer, files);
  else {
    const { frozenLayers, openPretrained, startBackend } = await import("./frozen-layers.js");
    const pretrained = openPretrained(files);
    encoder = frozenLayers(await startBackend(), pretrained, pretrained.layers);
  }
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

  return { reference: files.reference, vectors, dispose };
}

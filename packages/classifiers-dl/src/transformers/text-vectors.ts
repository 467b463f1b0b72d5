// Sentence vectors (Reimers and Gurevych 2019): the mean of a text's hidden states, scaled to unit length.
import { type DenseMatrix, OptionError, type Texts, rowOf, takeRows, zeros } from "@urdu-sa/core";
import type { BaseFiles, BaseReference, BaseRequest, Watch } from "./files.js";
import { importPeer, onnxEncoder } from "./onnx.js";
import { openPretrained } from "./pretrained.js";
import { type RuntimeName, findRuntime } from "./runtimes.js";
import { type Cutter, type Encoder, createCutter, encodeBatches } from "./windows.js";

export interface VectorSettings {
  readonly window: number;
  readonly pooling: "mean" | "first";
  readonly layers: number;
  readonly prefix: string;
  readonly runtime: RuntimeName | "auto";
}

export interface Vectorizer {
  readonly width: number;
  vectors(texts: Texts, watch?: Watch): Promise<DenseMatrix>;
  dispose(): void;
}

/** An encoder whose files are at hand and checked. */
export interface Located {
  readonly reference: BaseReference;
  /** The one that was chosen. */
  readonly runtime: VectorSettings["runtime"];
  open(): Promise<Vectorizer>;
}

/** A missing package is found here, before a long download. */
async function planEncoder(
  { model, weights }: BaseRequest,
  settings: VectorSettings,
): Promise<{ runtime: VectorSettings["runtime"]; open(files: BaseFiles): Promise<Encoder> }> {
  const checkLayers = (most: number, source: string): void => {
    if (settings.layers > most)
      throw new OptionError(`layers must be at most ${most} for ${source}, but is ${settings.layers}.`);
  };
  if (weights.endsWith(".onnx")) {
    checkLayers(1, "an ONNX file");
    const peer = await importPeer();
    return { runtime: settings.runtime, open: (files) => onnxEncoder(peer, files) };
  }
  const { name, layers } = await findRuntime(settings.runtime);
  return {
    runtime: name,
    open(files) {
      const pretrained = openPretrained(files);
      checkLayers(pretrained.layers, model);
      return layers(pretrained, pretrained.layers, settings.layers);
    },
  };
}

export async function locateVectorizer(base: BaseRequest, settings: VectorSettings, watch: Watch): Promise<Located> {
  const { runtime, open } = await planEncoder(base, settings);
  const files = await (await import("#encoder-files")).openFiles(base, watch);
  return {
    reference: files.reference,
    runtime,
    open: async () => createVectorizer(createCutter(files, settings.window), await open(files), settings),
  };
}

function createVectorizer(cut: Cutter, encoder: Encoder, settings: VectorSettings): Vectorizer {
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
      // Rounded, so that a vector is the same when it is kept as float32.
      for (let c = 0; c < width; c++) sum[c] = Math.fround(sum[c] / length);
    }
    const rows = Int32Array.from(texts, (text) => distinct.get(text) as number);
    return takeRows(sums, rows);
  }

  return { width, vectors, dispose };
}

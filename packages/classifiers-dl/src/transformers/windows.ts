// Texts as token ids. A text longer than an encoder reads is cut into windows, so that none of it is lost.
import { Tokenizer } from "@huggingface/tokenizers";
import { OptionError, type Texts, createPacer, range } from "@urdu-sa/core";
import { cutIntoWindows } from "../inputs/source.js";
import { batchesOf } from "../training/batches.js";
import type { BaseFiles, Watch } from "./files.js";

export interface Window {
  /** With the tokeniser's opening and closing marks. */
  readonly ids: readonly number[];
  /** The text that it is part of, and how much of that text it is. */
  readonly row: number;
  readonly share: number;
}

/** Each window's tokens as rows of a matrix. */
export type States = readonly Float32Array[];

export interface Encoder {
  readonly width: number;
  encode(windows: readonly Window[]): Promise<States>;
  dispose(): void;
}

const MARKS = 2;
/** Enough rows for fast products, and few enough that a layer's tables stay small. */
const BATCH_TOKENS = 384;

export type Cutter = (texts: Texts, signal?: AbortSignal) => Promise<Window[]>;

export function createCutter(files: BaseFiles, window: number): Cutter {
  const { max_position_embeddings: positions = Infinity, model_type: family } = files.config as {
    max_position_embeddings?: number;
    model_type?: string;
  };
  const most = positions - (family?.includes("roberta") ? 2 : 0);
  if (window > most)
    throw new OptionError(`window must be at most ${most} for ${files.reference.model}, but is ${window}.`);
  const tokenizer = new Tokenizer(files.tokenizer, files.tokenizerConfig);
  return async (texts, signal) => {
    const pace = createPacer(signal);
    const windows: Window[] = [];
    for (const [row, text] of texts.entries()) {
      await pace();
      const { ids } = tokenizer.encode(text) as { ids: number[] };
      const { starts, lengths } = cutIntoWindows(Int32Array.of(1, ids.length - 1), window - MARKS);
      for (let at = 0; at < lengths.length; at++) {
        const inner = ids.slice(starts[at], starts[at + 1]);
        windows.push({ ids: [ids[0], ...inner, ids[ids.length - 1]], row, share: 1 / lengths.length });
      }
    }
    return windows;
  };
}

export const sizesOf = (windows: readonly Window[]): Int32Array => Int32Array.from(windows, ({ ids }) => ids.length);

/** Encodes windows in batches of like length, which a runtime that pads needs. `places` index the windows. */
export async function* encodeBatches(
  encoder: Encoder,
  windows: readonly Window[],
  { signal, onProgress }: Watch = {},
): AsyncGenerator<{ places: Int32Array; states: States }> {
  const sizes = sizesOf(windows);
  const order = range(sizes.length).sort((a, b) => sizes[a] - sizes[b]);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const pace = createPacer(signal);
  let done = 0;
  for (const places of batchesOf(order, sizes, Infinity, BATCH_TOKENS)) {
    await pace();
    yield { places, states: await encoder.encode(Array.from(places, (place) => windows[place])) };
    done += places.reduce((sum, place) => sum + sizes[place], 0);
    onProgress?.({ stage: "Encoding", done, total });
  }
}

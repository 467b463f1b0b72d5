// The WebAssembly side of training: its memory, its threads, and the vectors that come out.
import { TrainingError, createRandom } from "@urdu-sa/core";
import { loadAsset, once } from "@urdu-sa/core/internal";
import { TEXT_END } from "../units/corpus.js";
import { rowAt } from "../vectors/word-vectors.js";
import type { Host } from "./host.js";
import { type Layout, NUMBERS_PER_LINE, PAGE } from "./layout.js";
import type { WordParts } from "./word-parts.js";

interface Exports {
  startRound(tokens: number, seed: number, firstRate: number, lastRate: number): void;
  work(thread: number): void;
}

export interface Kernel {
  /** Where a round's word ids go. */
  readonly tokens: Int32Array;
  /** The input table, with rows padded to whole cache lines. */
  readonly inputs: Float32Array;
  readonly trainRound: (tokens: number, seed: number, firstRate: number, lastRate: number) => void;
  readonly stop: () => Promise<void>;
}

/** Larger vectors stay in the training memory: a copy would add half to the peak. */
const MAX_COPIED_BYTES = 32 * 2 ** 20;

const compile = /* @__PURE__ */ once(async () => WebAssembly.compile(await loadAsset(import("#assets/word2vec"))));

export async function startKernel(layout: Layout, parts: WordParts, noise: Uint32Array, host: Host): Promise<Kernel> {
  const module = await compile();
  const pages = Math.ceil(layout.bytes / PAGE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  const { buffer } = memory;
  new Uint32Array(buffer, layout.noise).set(noise);
  new Int32Array(buffer, layout.partOffsets).set(parts.offsets);
  new Int32Array(buffer, layout.parts).set(parts.rows);
  new Int32Array(buffer, layout.tokens - 4)[0] = TEXT_END;
  const tokens = new Int32Array(buffer, layout.tokens, layout.roundTokens + 1);

  const imports = { env: { memory }, layout: { ...layout } };
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  const helpers = host.startHelpers?.(module, imports, layout.threads - 1);
  return {
    tokens,
    inputs: new Float32Array(buffer, layout.inputs, (layout.outputs - layout.inputs) / 4),
    trainRound(count, seed, firstRate, lastRate) {
      helpers?.check();
      tokens[count] = TEXT_END;
      exports.startRound(count, seed, firstRate, lastRate);
      exports.work(0);
    },
    stop: async () => helpers?.stop(),
  };
}

export function randomizeInputs({ inputs }: Kernel, { lines }: Layout, dimensions: number, seed: number): void {
  const random = createRandom(seed);
  for (let start = 0; start < inputs.length; start += lines * NUMBERS_PER_LINE) {
    for (let at = start; at < start + dimensions; at++) inputs[at] = (2 * random.next() - 1) / dimensions;
  }
}

/** Closes up the padding and makes each word the mean of its parts, in place. The n-grams' rows follow the words'. */
export function collectVectors(
  { inputs }: Kernel,
  { lines }: Layout,
  parts: WordParts,
  dimensions: number,
): Float32Array {
  const stride = lines * NUMBERS_PER_LINE;
  const rows = inputs.length / stride;
  for (let row = 0; row < rows; row++) inputs.copyWithin(row * dimensions, row * stride, row * stride + dimensions);
  const values = inputs.subarray(0, rows * dimensions);
  for (let word = 0; word + 1 < parts.offsets.length; word++) {
    const vector = rowAt(values, dimensions, word);
    const [first, end] = parts.offsets.subarray(word, word + 2);
    for (let part = first + 1; part < end; part++) {
      const start = parts.rows[part] * dimensions;
      for (let at = 0; at < dimensions; at++) vector[at] += values[start + at];
    }
    let sum = 0;
    for (let at = 0; at < dimensions; at++) sum += vector[at] /= end - first;
    if (!Number.isFinite(sum)) throw new TrainingError("The word vectors grew without limit. Lower the learning rate.");
  }
  return values.byteLength > MAX_COPIED_BYTES ? values : values.slice();
}

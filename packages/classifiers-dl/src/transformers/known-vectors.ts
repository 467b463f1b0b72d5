// Encoding is the slow part of training, so a featurizer encodes a text once however often it is fitted: on a sample
// and then on all rows, or for each of several labels. It works in chunks, which a checkpoint can keep.
import { type DenseMatrix, type FitContext, type Texts, zeros } from "@urdu-sa/core";
import type { Vectorizer } from "./text-vectors.js";

/** Enough texts to batch by length, and few enough that an interruption loses little. */
const CHUNK_TEXTS = 1000;

/** The vectors go when their featurizer does. */
const knownTo = new WeakMap<object, { encoder: string; vectors: Map<string, Float32Array> }>();

/** `owner` stands for the featurizer, and `encoder` is all that decides a text's vector. */
export async function encodeUnknown(
  { width, vectors: encode }: Vectorizer,
  texts: Texts,
  owner: object,
  encoder: object,
  { executor, signal, onProgress }: FitContext,
): Promise<DenseMatrix> {
  const [key, before] = [JSON.stringify(encoder), knownTo.get(owner)];
  const vectors = before?.encoder === key ? before.vectors : new Map<string, Float32Array>();
  knownTo.set(owner, { encoder: key, vectors });
  const unknown = [...new Set(texts)].filter((text) => !vectors.has(text));
  for (let start = 0; start < unknown.length; start += CHUNK_TEXTS) {
    const chunk = unknown.slice(start, start + CHUNK_TEXTS);
    const report = (share: number): void =>
      onProgress?.({ stage: "Encoding", done: start + Math.floor(share * chunk.length), total: unknown.length });
    const compute = async (): Promise<Float32Array> =>
      Float32Array.from(
        (await encode(chunk, { signal, onProgress: ({ done, total }) => report(done / total) })).values,
      );
    const values = await (executor.remember?.({ encoder, chunk }, compute) ?? compute());
    chunk.forEach((text, at) => vectors.set(text, values.subarray(at * width, (at + 1) * width)));
  }
  const rows = zeros(texts.length, width);
  texts.forEach((text, row) => rows.values.set(vectors.get(text) as Float32Array, row * width));
  return rows;
}

// A checkpoint's shape, tensors and embeddings. The embeddings are most of a multilingual checkpoint, and a batch uses
// few of them, so they are looked up here and never copied to a runtime.
import { InputError } from "@urdu-sa/core";
import { type Architecture, readArchitecture } from "./architecture.js";
import type { BaseFiles } from "./files.js";
import { type TensorReader, openSafetensors } from "./safetensors.js";
import type { Window } from "./windows.js";

export interface Pretrained extends Architecture {
  readonly read: TensorReader;
}

export function openPretrained({ reference: { model, weights: file }, config, weights }: BaseFiles): Pretrained {
  return { ...readArchitecture(config, model), read: openSafetensors(weights, `${model}/${file}`) };
}

/** Tensors of the checkpoint, joined end to end into `size` values. */
export function readJoined({ read }: Pretrained, names: readonly string[], part: string, size: number): Float32Array {
  const values = new Float32Array(size);
  names.forEach((name, at) => values.set(read(`${name}.${part}`, size / names.length), (at * size) / names.length));
  return values;
}

/** Gives a row for each token, window w's from row `offsets[w]`. The last offset is the number of rows. */
export function embedder(base: Pretrained): (windows: readonly Window[], offsets: Int32Array) => Float32Array {
  const { width, vocabulary, firstPosition, tokenTypes } = base;
  const table = (name: string, height: number): Float32Array =>
    base.read(`embeddings.${name}_embeddings.weight`, height * width);
  const [words, positions] = [table("word", vocabulary), table("position", base.positions)];
  const type = tokenTypes > 0 ? table("token_type", tokenTypes) : new Float32Array(width);
  return (windows, offsets) => {
    const sums = new Float32Array(offsets[windows.length] * width);
    windows.forEach(({ ids }, window) =>
      ids.forEach((id, place) => {
        if (!(id < vocabulary)) throw new InputError(`The tokeniser gave id ${id}, but there are ${vocabulary} words.`);
        const [at, word, position] = [(offsets[window] + place) * width, id * width, (firstPosition + place) * width];
        for (let c = 0; c < width; c++) sums[at + c] = words[word + c] + type[c] + positions[position + c];
      }),
    );
    return sums;
  };
}

// An ONNX encoder on transformers.js, which is an optional peer.
import { MissingPluginError } from "@urdu-sa/core";
import type { BaseFiles } from "./files.js";
import type { Encoder, Window } from "./windows.js";

/** A variable, so that neither a bundler nor the compiler needs the package. */
const PEER = "@huggingface/transformers";

interface Model {
  (inputs: Record<string, unknown>): Promise<{ last_hidden_state: { data: Float32Array; dims: number[] } }>;
  dispose(): Promise<unknown>;
}

interface Peer {
  readonly AutoModel: { from_pretrained(folder: string, options: object): Promise<Model> };
  readonly Tensor: new (type: "int64", values: BigInt64Array, shape: number[]) => unknown;
}

export async function importPeer(): Promise<Peer> {
  try {
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ PEER)) as Peer;
  } catch (cause) {
    throw new MissingPluginError(
      `ONNX encoders need ${PEER}, which did not load. Run \`npm install ${PEER}\`, or pass ` +
        'weights: "model.safetensors", which needs no other package.',
      { cause },
    );
  }
}

export async function onnxEncoder({ AutoModel, Tensor }: Peer, { folder, reference }: BaseFiles): Promise<Encoder> {
  const path = reference.weights.replace(/\.onnx$/, "").split("/");
  // The type only picks a suffix for the file's name, and this one adds none.
  const file = { model_file_name: path.pop(), subfolder: path.join("/"), dtype: "fp32" };
  const model = await AutoModel.from_pretrained(folder, { ...file, local_files_only: true });

  async function encode(windows: readonly Window[]): Promise<Float32Array[]> {
    const longest = Math.max(...windows.map(({ ids }) => ids.length));
    const padded = (value: (id: number) => number): unknown => {
      const values = new BigInt64Array(windows.length * longest);
      windows.forEach(({ ids }, row) => ids.forEach((id, at) => (values[row * longest + at] = BigInt(value(id)))));
      return new Tensor("int64", values, [windows.length, longest]);
    };
    const inputs = { input_ids: padded((id) => id), attention_mask: padded(() => 1) };
    const { data, dims } = (await model(inputs)).last_hidden_state;
    return windows.map(({ ids }, row) =>
      data.subarray(row * longest * dims[2], (row * longest + ids.length) * dims[2]),
    );
  }

  const [{ length: width }] = await encode([{ ids: [0], row: 0, share: 1 }]);
  return { width, encode, dispose: () => void model.dispose() };
}

// An encoder's lower layers on ONNX Runtime, which is an optional peer.
import { threadCount } from "../../backend/thread-count.js";
import { type Pretrained, embedder } from "../pretrained.js";
import { type Encoder, sizesOf } from "../windows.js";
import { encoderGraph } from "./encoder-graph.js";

interface Session {
  readonly outputNames: readonly string[];
  run(inputs: Record<string, unknown>): Promise<Record<string, { data: Float32Array }>>;
  release(): Promise<void>;
}

export interface OnnxRuntime {
  readonly InferenceSession: { create(file: Uint8Array, options: object): Promise<Session> };
  readonly Tensor: new (values: Float32Array | Int32Array, shape: number[]) => unknown;
}

export async function nativeLayers(
  { InferenceSession, Tensor }: OnnxRuntime,
  base: Pretrained,
  count: number,
  summed = 1,
): Promise<Encoder> {
  const { width } = base;
  const embed = embedder(base);
  const intraOpNumThreads = threadCount((await import("#host")).host.threads?.available ?? 1);
  // Higher levels would fuse each sum and its norm into an operator that takes seven times as long.
  const options = { intraOpNumThreads, graphOptimizationLevel: "basic" };
  const session = await InferenceSession.create(encoderGraph(base, count, summed), options);
  return {
    width,
    async encode(windows) {
      const lengths = sizesOf(windows);
      const longest = Math.max(...lengths);
      const offsets = Int32Array.from({ length: windows.length + 1 }, (_, at) => at * longest);
      const outputs = await session.run({
        embedded: new Tensor(embed(windows, offsets), [windows.length, longest, width]),
        lengths: new Tensor(lengths, [windows.length]),
      });
      const { data } = outputs[session.outputNames[0]];
      return Array.from(lengths, (length, at) => data.subarray(offsets[at] * width, (offsets[at] + length) * width));
    },
    dispose: () => void session.release(),
  };
}

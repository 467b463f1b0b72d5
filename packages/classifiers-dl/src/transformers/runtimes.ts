// What runs a safetensors encoder's frozen layers. The two differ a little in their results, so a saved model names one.
import { MissingPluginError } from "@urdu-sa/core";
import type { OnnxRuntime } from "./native/session.js";
import type { Pretrained } from "./pretrained.js";
import type { Encoder } from "./windows.js";

/** A variable, so that neither a bundler nor the compiler needs the package. */
const PEER = "onnxruntime-node";

export type RuntimeName = "native" | "tfjs";

export interface Runtime {
  readonly name: RuntimeName;
  /** The hidden states after the first `count` layers, or their sum over the last `summed` of those. */
  layers(base: Pretrained, count: number, summed?: number): Promise<Encoder>;
}

const tensorflow: Runtime = {
  name: "tfjs",
  async layers(base, count, summed) {
    const kernels = await (await import("../backend/start.js")).startBackend();
    return (await import("./frozen-layers.js")).frozenLayers(kernels, base, count, summed);
  },
};

export async function findRuntime(wanted: RuntimeName | "auto"): Promise<Runtime> {
  if (wanted === "tfjs") return tensorflow;
  try {
    const peer = (await import(/* @vite-ignore */ /* webpackIgnore: true */ PEER)) as OnnxRuntime;
    return {
      name: "native",
      layers: async (base, count, summed) =>
        (await import("./native/session.js")).nativeLayers(peer, base, count, summed),
    };
  } catch (cause) {
    if (wanted === "auto") return tensorflow;
    throw new MissingPluginError(
      `The encoder's runtime is "native", which needs ${PEER}, and that did not load. Run \`npm install ${PEER}\`, ` +
        'or train with runtime: "tfjs", which needs no other package.',
      { cause },
    );
  }
}

/** The runtime that `"auto"` is here. */
export async function encoderRuntime(): Promise<RuntimeName> {
  return (await findRuntime("auto")).name;
}

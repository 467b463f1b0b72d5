// Layers are plain data, so a model file holds its own architecture, whatever later defaults become.
import { batchNorm } from "./batch-norm.js";
import type { Block, Declare, Parameter } from "./block.js";
import { type ConvolutionSettings, convolution } from "./convolution.js";
import { activation, dense } from "./dense.js";
import { dropout } from "./dropout.js";
import { type PoolingMode, pooling } from "./pooling.js";
import { type RecurrentSettings, recurrent } from "./recurrent.js";

export type Layer =
  | { readonly block: "dense"; readonly units: number; readonly relu: boolean }
  | { readonly block: "relu" | "batch-norm" }
  | { readonly block: "dropout" | "spatial-dropout"; readonly rate: number }
  | ({ readonly block: "convolution" } & ConvolutionSettings)
  | ({ readonly block: "recurrent" } & RecurrentSettings)
  | { readonly block: "pooling"; readonly modes: readonly PoolingMode[] };

function createBlock(layer: Layer, declare: Declare, width: number): Block {
  switch (layer.block) {
    case "dense":
      return dense(declare, width, layer.units, layer.relu);
    case "relu":
      return activation(declare, width, true);
    case "batch-norm":
      return batchNorm(declare, width);
    case "dropout":
    case "spatial-dropout":
      return dropout(width, layer.rate, layer.block === "spatial-dropout");
    case "convolution":
      return convolution(declare, width, layer);
    case "recurrent":
      return recurrent(declare, width, layer);
    case "pooling":
      return pooling(declare, width, layer.modes);
  }
}

/** The layers, one after another. A parameter's name starts with its layer's place, as in `2.weights`. */
export function stack(layers: readonly Layer[], inputWidth: number): Block & { readonly parameters: Parameter[] } {
  const parameters: Parameter[] = [];
  let width = inputWidth;
  const blocks = layers.map((layer, at) => {
    const declare: Declare = (parameter) => {
      const named = { ...parameter, name: `${at}.${parameter.name}` };
      parameters.push(named);
      return named;
    };
    const block = createBlock(layer, declare, width);
    width = block.width;
    return block;
  });
  return {
    parameters,
    width,
    apply: (input, pass) => blocks.reduce((sequences, block) => block.apply(sequences, pass), input),
  };
}

import * as tf from "@tensorflow/tfjs-core";
import type { Kernels, Table } from "../backend/kernels.js";
import type { Parameter, Pass } from "../blocks/block.js";

export type WeightValues = Readonly<Record<string, Float32Array>>;

/** A network's parameters with their values, on the back end. */
export interface Weights {
  readonly parameters: readonly Parameter[];
  of(parameter: Parameter): Table;
  read(): Promise<WeightValues>;
  dispose(): void;
}

export function createWeights(
  kernels: Kernels,
  parameters: readonly Parameter[],
  valuesOf: (parameter: Parameter, at: number) => Float32Array,
): Weights {
  // Nothing is kept until all are made, so that a failure leaves none behind.
  const tables = tf.tidy(() => {
    const made = parameters.map((parameter, at) => kernels.upload(valuesOf(parameter, at), parameter.shape));
    return made.map((tensor) => tf.variable(tensor, false) as Table);
  });
  const byName = new Map(parameters.map(({ name }, at) => [name, tables[at]]));
  return {
    parameters,
    of: ({ name }) => byName.get(name) as Table,
    read: async () =>
      Object.fromEntries(await Promise.all([...byName].map(async ([name, table]) => [name, await table.data()]))),
    dispose: () => tf.dispose(tables),
  };
}

/** A pass that learns nothing. */
export function readingPass(kernels: Kernels, weights: Weights): Pass {
  return {
    kernels,
    weights: weights.of,
    lookup: (parameter, selection) => kernels.sumRows(weights.of(parameter), selection),
  };
}

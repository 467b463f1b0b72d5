import { type Block, type Declare, inOrder, project, uniform, vectorsOf } from "./block.js";

/** Adds a bias to each vector, then applies ReLU if asked. Biases that start apart, within `limit`, learn better. */
export function activation(declare: Declare, width: number, relu: boolean, limit = 0): Block {
  const bias = declare(uniform("bias", [1, width], limit));
  return {
    width,
    apply: (input, pass) =>
      inOrder(pass.kernels.activate(vectorsOf(input, pass), pass.weights(bias), relu), input.offsets),
  };
}

/** A fully connected layer on each vector. */
export function dense(declare: Declare, inputWidth: number, units: number, relu: boolean): Block {
  const limit = 1 / Math.sqrt(inputWidth);
  const weights = declare(uniform("weights", [inputWidth, units], limit));
  const { apply } = activation(declare, units, relu, limit);
  return {
    width: units,
    apply: (input, pass) => apply({ ...project(input, weights, pass), offsets: input.offsets }, pass),
  };
}

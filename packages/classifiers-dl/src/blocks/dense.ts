import { type Block, type Declare, constant, inOrder, project, uniform, vectorsOf } from "./block.js";

/** Adds a bias to each vector, then applies ReLU if asked. */
export function activation(declare: Declare, width: number, relu: boolean): Block {
  const bias = declare(constant("bias", width, 0));
  return {
    width,
    apply: (input, pass) =>
      inOrder(pass.kernels.activate(vectorsOf(input, pass), pass.weights(bias), relu), input.offsets),
  };
}

/** A fully connected layer on each vector. */
export function dense(declare: Declare, inputWidth: number, units: number, relu: boolean): Block {
  const weights = declare(uniform("weights", [inputWidth, units], 1 / Math.sqrt(inputWidth)));
  const { apply } = activation(declare, units, relu);
  return {
    width: units,
    apply: (input, pass) => apply({ ...project(input, weights, pass), offsets: input.offsets }, pass),
  };
}

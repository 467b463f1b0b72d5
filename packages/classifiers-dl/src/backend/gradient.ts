import * as tf from "@tensorflow/tfjs-core";

interface Differentiable {
  readonly value: tf.Tensor2D;
  /** The tensors that `gradient` needs. It must use its own copies of them, since these are freed before it runs. */
  readonly saved?: tf.Tensor2D[];
  /** A gradient for each input. */
  gradient(dValue: tf.Tensor2D, saved: tf.Tensor2D[]): tf.Tensor[];
}

/** `tf.customGrad` with types. What `compute` allocates is freed when it returns, but for the value. */
export function withGradient(inputs: readonly tf.Tensor[], compute: () => Differentiable): tf.Tensor2D {
  return tf.customGrad<tf.Tensor2D>((...given) => {
    const { value, saved = [], gradient } = compute();
    (given.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc: (dValue, kept) => tf.tidy(() => gradient(dValue, kept as tf.Tensor2D[])) };
  })(...inputs);
}

// Batch normalisation (Ioffe and Szegedy 2015) standardises each channel by the batch while training, and by running
// averages afterwards, so that a text's answer does not depend on its batch.
import * as tf from "@tensorflow/tfjs-core";
import { type Block, type Declare, type Pass, constant, inOrder, vectorsOf } from "./block.js";

const EPSILON = 1e-5;
const MOMENTUM = 0.1;

export function batchNorm(declare: Declare, width: number): Block {
  const [scale, bias] = [declare(constant("scale", width, 1)), declare(constant("bias", width, 0))];
  const running = [constant("mean", width, 0), constant("variance", width, 1)].map((statistic) =>
    declare({ ...statistic, frozen: true }),
  );

  function statistics(vectors: tf.Tensor2D, { training, weights }: Pass): tf.Tensor[] {
    const count = vectors.shape[0];
    if (!training || count === 1) return running.map(weights);
    const mean = tf.mean(vectors, 0, true);
    const variance = tf.mean(tf.square(tf.sub(vectors, mean)), 0, true);
    // The first steps count for more, or the starting values would outlast a short run.
    const share = Math.max(MOMENTUM, 1 / (training.step + 1));
    [mean, tf.mul(variance, count / (count - 1))].forEach((value, at) =>
      training.assign(running[at], tf.add(tf.mul(weights(running[at]), 1 - share), tf.mul(value, share))),
    );
    return [mean, variance];
  }

  return {
    width,
    apply(input, pass) {
      const vectors = vectorsOf(input, pass);
      const [mean, variance] = statistics(vectors, pass);
      const factor = tf.mul(pass.weights(scale), tf.rsqrt(tf.add(variance, EPSILON)));
      return inOrder(tf.add(tf.mul(tf.sub(vectors, mean), factor), pass.weights(bias)), input.offsets);
    },
  };
}

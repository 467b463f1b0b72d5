// The encoder layer of BERT (Devlin et al. 2019): self-attention, then two dense layers with GELU between them, each
// added to its input and normalised.
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "../backend/gradient.js";
import { product } from "../backend/operations.js";
import { type Parameter, type Pass, inOrder } from "../blocks/block.js";
import { dropout } from "../blocks/dropout.js";
import { attend } from "./attention.js";
import { type Pretrained, readJoined } from "./pretrained.js";

/** A run of layers. Its input has a row for each token, and text t is rows `offsets[t]` up to `offsets[t + 1]`. */
export interface Stage {
  readonly parameters: readonly Parameter[];
  apply(x: tf.Tensor2D, offsets: Int32Array, pass: Pass): tf.Tensor2D;
}

function stored(base: Pretrained, names: readonly string[], part: string, shape: Parameter["shape"]): Parameter {
  return { name: `${names[0]}.${part}`, shape, initial: () => readJoined(base, names, part, shape[0] * shape[1]) };
}

function linear(base: Pretrained, names: readonly string[], from: number, to: number): Stage {
  const [weights, bias] = [stored(base, names, "weight", [to, from]), stored(base, names, "bias", [1, to])];
  return {
    parameters: [weights, bias],
    apply: (x, _offsets, { kernels, weights: of }) =>
      kernels.activate(product(kernels, x, of(weights), true), of(bias), false),
  };
}

export function layerNorm(base: Pretrained, name: string): Stage {
  const [gain, bias] = ["weight", "bias"].map((part) => stored(base, [name], part, [1, base.width]));
  return {
    parameters: [gain, bias],
    apply(x, _offsets, { kernels, weights }) {
      const centred = tf.sub(x, tf.mean(x, 1, true));
      const scale = tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), base.epsilon));
      return kernels.activate(tf.mul(tf.mul(centred, scale), weights(gain)), weights(bias), false);
    },
  };
}

/** x times the normal distribution's share below x. */
function gelu(x: tf.Tensor2D): tf.Tensor2D {
  return withGradient([x], () => {
    const share = tf.add<tf.Tensor2D>(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
    return {
      value: tf.mul(x, share),
      saved: [x, share],
      gradient(dValue, [input, below]) {
        const density = tf.mul(tf.exp(tf.mul(tf.square(input), -0.5)), (2 * Math.PI) ** -0.5);
        return [tf.mul(dValue, tf.add(below, tf.mul(input, density)))];
      },
    };
  });
}

function encoderLayer(base: Pretrained, place: number, rate: number): Stage {
  const { width, innerWidth, heads, names } = base;
  const full = (name: string): string => `${names.prefix}.${place}.${name}`;
  const parts = [
    linear(base, names.queryKeyValue.map(full), width, 3 * width),
    linear(base, [full(names.mixed)], width, width),
    layerNorm(base, full(names.firstNorm)),
    linear(base, [full(names.widened)], width, innerWidth),
    linear(base, [full(names.narrowed)], innerWidth, width),
    layerNorm(base, full(names.secondNorm)),
  ];
  const dropping = dropout(width, rate, false);
  return {
    parameters: parts.flatMap(({ parameters }) => parameters),
    apply(x, offsets, pass) {
      const [project, mix, firstNorm, widen, narrow, secondNorm] = parts.map(
        (part) => (input: tf.Tensor2D) => part.apply(input, offsets, pass),
      );
      const drop = (input: tf.Tensor2D): tf.Tensor2D => dropping.apply(inOrder(input, offsets), pass).table;
      const attended = firstNorm(tf.add(x, drop(mix(attend(pass.kernels, project(x), offsets, heads)))));
      return secondNorm(tf.add(attended, drop(narrow(gelu(widen(attended))))));
    },
  };
}

/** Layers `from` up to `to`, with this rate of dropout while training. */
export function encoderLayers(base: Pretrained, from: number, to: number, rate = 0): Stage {
  const layers = Array.from({ length: to - from }, (_, at) => encoderLayer(base, from + at, rate));
  return {
    parameters: layers.flatMap(({ parameters }) => parameters),
    apply: (x, offsets, pass) => layers.reduce((input, layer) => tf.tidy(() => layer.apply(input, offsets, pass)), x),
  };
}

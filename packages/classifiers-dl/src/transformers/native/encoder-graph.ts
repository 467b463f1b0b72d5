// An encoder's layers as an ONNX graph whose products are of 8-bit integers. Each output unit and each token has a scale
// of its own (Dettmers et al. 2022), so one token's outliers cost no other its precision, whatever shares its batch.
import { type Pretrained, readJoined } from "../pretrained.js";
import { createGraph } from "./graph.js";

const LARGEST_INPUT = 127;
/** Without VNNI, x86 adds pairs of products in 16 bits, which larger weights would overflow. */
const LARGEST_WEIGHT = 64;

/** Turns `[to, from]` weights into `[from, to]` integers, with a scale for each of the `to` units. */
export function quantize(weights: Float32Array, from: number, to: number): { steps: Int8Array; scales: Float32Array } {
  const [steps, scales] = [new Int8Array(weights.length), new Float32Array(to)];
  for (let unit = 0; unit < to; unit++) {
    let largest = 0;
    for (let k = 0; k < from; k++) largest = Math.max(largest, Math.abs(weights[unit * from + k]));
    scales[unit] = largest / LARGEST_WEIGHT || 1;
    const factor = 1 / scales[unit];
    for (let k = 0; k < from; k++) steps[k * to + unit] = Math.floor(weights[unit * from + k] * factor + 0.5);
  }
  return { steps, scales };
}

/** It takes `embedded`, as `[windows, tokens, width]`, and each window's `lengths` without its padding. */
export function encoderGraph(base: Pretrained, count: number, summed: number): Uint8Array {
  const { width, innerWidth, epsilon, names } = base;
  const { input, constant, apply, split, save } = createGraph();
  const [embedded, lengths] = [input("embedded", "Float32Array"), input("lengths", "Int32Array")];
  const vector = (parts: readonly string[], part: string, size = width): string =>
    constant(readJoined(base, parts, part, size));
  const normalized = (x: string, name: string): string =>
    apply("LayerNormalization", [x, vector([name], "weight"), vector([name], "bias")], { epsilon });
  const [step, zero] = [constant(Float32Array.of(1 / LARGEST_INPUT), []), constant(Uint8Array.of(128), [])];
  const tiny = constant(Float32Array.of(1e-20), []);

  function product(x: string, parts: readonly string[], from: number, to: number): string {
    const { steps, scales } = quantize(readJoined(base, parts, "weight", from * to), from, to);
    const largest = apply("Max", [apply("ReduceMax", [apply("Abs", [x])], { axes: [-1n] }), tiny]);
    const whole = apply("QuantizeLinear", [apply("Div", [x, largest]), step, zero]);
    const operands = [whole, constant(steps, [from, to]), step, constant(scales), zero];
    return apply("Mul", [apply("com.microsoft.MatMulIntegerToFloat", operands), largest]);
  }

  function layer(x: string, place: number): string {
    const full = (name: string): string => `${names.prefix}.${place}.${name}`;
    const added = (to: string, inner: string, size: number, dense: string, norm: string): string => {
      const change = apply("Add", [product(inner, [full(dense)], size, width), vector([full(dense)], "bias")]);
      return normalized(apply("Add", [to, change]), full(norm));
    };
    const [projections, widened] = [names.queryKeyValue.map(full), [full(names.widened)]];
    const mixed = apply(
      "com.microsoft.MultiHeadAttention",
      [...split(product(x, projections, width, 3 * width), 3), vector(projections, "bias", 3 * width), lengths],
      { num_heads: BigInt(base.heads) },
    );
    const attended = added(x, mixed, width, names.mixed, names.firstNorm);
    const inner = apply("com.microsoft.BiasGelu", [
      product(attended, widened, width, innerWidth),
      vector(widened, "bias", innerWidth),
    ]);
    return added(attended, inner, innerWidth, names.narrowed, names.secondNorm);
  }

  const states = [normalized(embedded, "embeddings.LayerNorm")];
  for (let place = 0; place < count; place++) states.push(layer(states[place], place));
  return save(apply("Sum", states.slice(-summed)));
}

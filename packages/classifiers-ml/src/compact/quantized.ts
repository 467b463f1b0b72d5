// A linear model in one byte a weight. The levels are spaced by squares, since most weights are small and a few large.
import {
  type Classifier,
  type Learner,
  type LinearModel,
  type Matrix,
  OptionError,
  type TrainingSet,
  defineLearner,
  learnerOption,
  linearClassifier,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import * as v from "valibot";

const TOP_CODE = 127;

/** A weight is `code × |code| × step`. */
interface QuantizedTable {
  readonly codes: Int8Array;
  readonly step: number;
  readonly bias: Float64Array;
}

function encode({ weights, bias }: LinearModel): QuantizedTable {
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / TOP_CODE ** 2 || 1;
  const codes = Int8Array.from(weights, (weight) => Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / step)));
  return { codes, step, bias };
}

function decode(codes: Int8Array, step: number): Float32Array {
  const weights = new Float32Array(codes.length);
  for (let at = 0; at < codes.length; at++) weights[at] = codes[at] * Math.abs(codes[at]) * step;
  return weights;
}

export const quantizedKind = defineLearner({
  kind: "quantized",
  options: v.strictObject({ learner: learnerOption<Matrix>() }),
  accepts: ({ learner }) => learner.accepts,
  async fit(data: TrainingSet<Matrix>, { learner }, context) {
    const { linear, dispose } = await learner.fit(data, context);
    dispose();
    if (!linear) throw new OptionError(`quantized needs a linear learner, but was given ${learner.description.kind}.`);
    return encode(linear);
  },
  classifier({ codes, step, bias }: QuantizedTable) {
    const weights = once(() => decode(codes, step));
    return linearClassifier({
      columns: codes.length / bias.length,
      bias,
      get weights() {
        return weights();
      },
    });
  },
});

/** A linear learner whose weights take a quarter of the room. */
export function quantized<I extends Matrix>(options: { readonly learner: Learner<I> }): Learner<I> {
  return quantizedKind.create(options) as Learner<I>;
}

/** The classifier that holds a trained table in one byte a weight. */
export function quantize(table: LinearModel): Classifier<Matrix> {
  const { kind, version } = quantizedKind;
  const saved = { $kind: kind, version, state: encode(table), classes: table.bias.length, columns: table.columns };
  return quantizedKind.restore(saved) as Classifier<Matrix>;
}

// Dense rows, standardised and read as steps of a few columns. In a tier, a step is one member's probabilities.
import { type DenseMatrix, type Matrix, range, toDense } from "@urdu-sa/core";
import { inOrder } from "../blocks/block.js";
import type { Source } from "./source.js";

export interface DenseSettings {
  readonly type: "dense";
  readonly stepWidth: number;
  readonly means: Float64Array;
  readonly scales: Float64Array;
}

/** Below this a column is constant but for rounding, which scaling would blow up. */
const LEAST_DEVIATION = 1e-6;

export function standardisation({ rows, columns, values }: DenseMatrix): Pick<DenseSettings, "means" | "scales"> {
  const means = new Float64Array(columns);
  const variances = new Float64Array(columns);
  values.forEach((value, at) => (means[at % columns] += value / rows));
  values.forEach((value, at) => (variances[at % columns] += (value - means[at % columns]) ** 2 / rows));
  return {
    means,
    scales: variances.map(Math.sqrt).map((deviation) => (deviation > LEAST_DEVIATION ? 1 / deviation : 1)),
  };
}

export function denseSource({ stepWidth, means, scales }: DenseSettings): Source<Matrix> {
  const columns = means.length;
  const steps = columns / stepWidth;
  return {
    width: stepWidth,
    parameters: [],
    open(inputs) {
      const { rows, values } = toDense(inputs);
      return {
        offsets: range(rows + 1),
        lengths: new Int32Array(rows).fill(steps),
        read(pieces, { kernels }) {
          const cells = new Float32Array(pieces.length * columns);
          pieces.forEach((row, at) => {
            for (let c = 0; c < columns; c++)
              cells[at * columns + c] = (values[row * columns + c] - means[c]) * scales[c];
          });
          const offsets = range(pieces.length + 1).map((at) => at * steps);
          return inOrder(kernels.upload(cells, [pieces.length * steps, stepWidth]), offsets);
        },
      };
    },
  };
}

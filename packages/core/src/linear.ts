import { type DenseMatrix, type Matrix, softmaxRows, zeros } from "./matrix.js";

/** The scores `x · weights + bias`. A classifier that offers one answers with the softmax of its scores. */
export interface LinearModel {
  readonly columns: number;
  /** A column's weights lie side by side: `weights[column * bias.length + output]`. */
  readonly weights: Float32Array;
  /** One finite number for each output. */
  readonly bias: Float64Array;
}

/** A score for each row and output, before any softmax. */
export function linearScores({ weights, bias }: LinearModel, matrix: Matrix): DenseMatrix {
  const outputs = bias.length;
  const { rows, columns, values } = matrix;
  const scores = zeros(rows, outputs);
  for (let row = 0; row < rows; row++) {
    for (let output = 0; output < outputs; output++) {
      let sum = bias[output];
      if (matrix.type === "dense") {
        for (let c = 0; c < columns; c++) sum += values[row * columns + c] * weights[c * outputs + output];
      } else {
        const { indices, offsets } = matrix;
        const end = offsets[row + 1];
        for (let at = offsets[row]; at < end; at++) sum += values[at] * weights[indices[at] * outputs + output];
      }
      scores.values[row * outputs + output] = sum;
    }
  }
  return scores;
}

/** The whole behaviour of a learner whose state is a linear model. */
export function linearClassifier(linear: LinearModel): { linear: LinearModel; predict(inputs: Matrix): DenseMatrix } {
  return { linear, predict: (inputs) => softmaxRows(linearScores(linear, inputs)) };
}

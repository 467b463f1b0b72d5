// Shrinks a trained three-tier model: one table a committee, only the columns that matter, and one byte a weight.
import { quantize } from "@urdu-sa/classifiers-ml/internal";
import { type Classifier, type LinearModel, type SparseMatrix, type TrainingSet, range } from "@urdu-sa/core";
import { collapseCommittees } from "@urdu-sa/ensemble-mle/internal";

/** Subtracts each column's mean weight, which changes no probability. */
function centred({ columns, weights, bias }: LinearModel): LinearModel {
  const classes = bias.length;
  const result = new Float32Array(weights.length);
  for (let start = 0; start < weights.length; start += classes) {
    let sum = 0;
    for (let at = start; at < start + classes; at++) sum += weights[at];
    for (let at = start; at < start + classes; at++) result[at] = weights[at] - sum / classes;
  }
  return { columns, weights: result, bias };
}

/** The columns, in order, whose loss would move the training rows' scores most. */
export function weightiestColumns(table: LinearModel, data: TrainingSet<SparseMatrix>, count: number): Int32Array {
  const { weights, bias, columns } = centred(table);
  const usage = new Float64Array(columns);
  const { rows, offsets, indices, values } = data.inputs;
  for (let row = 0; row < rows; row++) {
    const weight = data.weights?.[row] ?? 1;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) usage[indices[at]] += weight * values[at] ** 2;
  }
  const harm = new Float64Array(columns);
  weights.forEach((weight, at) => (harm[Math.floor(at / bias.length)] += weight ** 2));
  harm.forEach((size, column) => (harm[column] = size * usage[column]));
  return range(columns)
    .sort((a, b) => harm[b] - harm[a] || a - b)
    .slice(0, count)
    .sort();
}

function keepColumns({ weights, bias }: LinearModel, columns: Int32Array): LinearModel {
  const classes = bias.length;
  const kept = new Float32Array(columns.length * classes);
  columns.forEach((column, at) => kept.set(weights.subarray(column * classes, (column + 1) * classes), at * classes));
  return { columns: columns.length, weights: kept, bias };
}

export function compact(ensemble: Classifier<SparseMatrix>, columns: Int32Array): Classifier<SparseMatrix> {
  return collapseCommittees(ensemble, (tables) =>
    tables.map((table) => quantize(centred(keepColumns(table, columns)))),
  );
}

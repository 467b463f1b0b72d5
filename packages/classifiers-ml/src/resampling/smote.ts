// SMOTE (Chawla et al., 2002) grows a small class with new rows, each on the line between one of its rows and one of
// that row's nearest neighbours in the class.
import {
  type DenseMatrix,
  type FitContext,
  type Input,
  type Learner,
  type Matrix,
  type SparseMatrix,
  type TrainingSet,
  createPacer,
  createRandom,
  defineLearner,
  deriveSeed,
  learnerOption,
  range,
  stratifiedFolds,
  takeRows,
  toSparse,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import { kindsIn } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { neighborFinder } from "./neighbors.js";
import { type Wrapped, grownSize, ratioOption, rowsByClass, unwrap } from "./wrapper.js";

const isMatrixType = (type: string): boolean => type === "sparse" || type === "dense";

const options = v.strictObject({
  learner: v.pipe(
    learnerOption(),
    v.check(
      ({ accepts }) => accepts.some(isMatrixType),
      "must take sparse or dense rows: put smote after the features",
    ),
  ),
  neighbors: v.optional(wholeNumber(1, 1000), 5),
  ratio: ratioOption,
});
type Options = v.InferOutput<typeof options>;

/** The row that lies `gap` of the way from row `from` to row `to`. */
interface Blend {
  readonly from: number;
  readonly to: number;
  readonly gap: number;
}

const CELLS = 10;

function blendDense({ columns, values }: DenseMatrix, blends: readonly Blend[]): DenseMatrix {
  const blended = zeros(blends.length, columns);
  blends.forEach(({ from, to, gap }, row) => {
    for (let c = 0; c < columns; c++) {
      blended.values[row * columns + c] = (1 - gap) * values[from * columns + c] + gap * values[to * columns + c];
    }
  });
  return blended;
}

function blendSparse(matrix: SparseMatrix, blends: readonly Blend[]): SparseMatrix {
  const length = (row: number): number => matrix.offsets[row + 1] - matrix.offsets[row];
  const room = blends.reduce((sum, { from, to, gap }) => sum + length(from) + (gap > 0 ? length(to) : 0), 0);
  const offsets = new Int32Array(blends.length + 1);
  const indices = new Int32Array(room);
  const values = new Float32Array(room);
  const places = new Int32Array(matrix.columns).fill(-1);
  let size = 0;
  function add(source: number, share: number, rowStart: number): void {
    for (let at = matrix.offsets[source]; at < matrix.offsets[source + 1]; at++) {
      const column = matrix.indices[at];
      if (places[column] < rowStart) indices[(places[column] = size++)] = column;
      values[places[column]] += share * matrix.values[at];
    }
  }
  blends.forEach(({ from, to, gap }, row) => {
    add(from, 1 - gap, offsets[row]);
    if (gap > 0) add(to, gap, offsets[row]);
    offsets[row + 1] = size;
  });
  return {
    ...matrix,
    rows: blends.length,
    offsets,
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
  };
}

/**
 * A new row carries part of both its parents, so an inner fold must hold out all three or none. For a learner that may
 * hold rows out, each row is therefore dealt to a cell, blends stay within a cell, and a cell becomes one group.
 */
function dealCells(data: TrainingSet<Matrix>, growing: readonly number[], seed: number): Int32Array {
  const groups = data.groups ?? range(data.labels.length);
  const { assignment } = stratifiedFolds(data, CELLS, seed);
  const merged = new Set(growing.map((row) => groups[row]));
  const firstRows = new Map<number, number>();
  return groups.map((group, row) => {
    if (!firstRows.has(group)) firstRows.set(group, row);
    return merged.has(group) ? assignment[row] : CELLS + (firstRows.get(group) as number);
  });
}

async function oversample(
  data: TrainingSet<Matrix>,
  { learner, neighbors, ratio }: Options,
  context: FitContext,
): Promise<TrainingSet<Matrix>> {
  const { inputs, labels, weights } = data;
  const classes = rowsByClass(data);
  const size = grownSize(classes, ratio);
  const small = classes.filter((rows) => rows.length < size);
  if (small.length === 0) return data;

  const holdsLearners = kindsIn(learner.description).length > 1;
  const cells = holdsLearners ? dealCells(data, small.flat(), deriveSeed(context.seed, 1)) : undefined;
  const random = createRandom(deriveSeed(context.seed, 0));
  const pace = createPacer(context.signal);
  const blends = Array.from(labels, (_, row): Blend => ({ from: row, to: row, gap: 0 }));
  for (const members of small) {
    const draws = new Int32Array(labels.length);
    for (let made = members.length; made < size; made++) draws[members[random.below(members.length)]]++;
    for (let cell = 0; cell < (cells ? CELLS : 1); cell++) {
      const rows = Int32Array.from(cells ? members.filter((row) => cells[row] === cell) : members);
      const findNearest = neighborFinder(toSparse(takeRows(inputs, rows)), neighbors);
      for (const [place, from] of rows.entries()) {
        if (draws[from] === 0) continue;
        await pace();
        const nearest = findNearest(place);
        for (let draw = 0; draw < draws[from]; draw++) {
          // A row with no neighbour is repeated.
          blends.push({ from, to: rows[nearest[random.below(nearest.length)] ?? place], gap: random.next() });
        }
      }
    }
  }
  const groups = cells ?? data.groups ?? range(labels.length);
  return {
    inputs: inputs.type === "dense" ? blendDense(inputs, blends) : blendSparse(inputs, blends),
    labels: Int32Array.from(blends, ({ from }) => labels[from]),
    classes: data.classes,
    weights: weights && Float64Array.from(blends, ({ from, to, gap }) => (1 - gap) * weights[from] + gap * weights[to]),
    groups: Int32Array.from(blends, ({ from }) => groups[from]),
  };
}

export const smoteKind = defineLearner<Input, Wrapped, typeof options>({
  kind: "smote",
  options,
  accepts: ({ learner }) => learner.accepts.filter(isMatrixType),
  async fit(data, options, context) {
    return {
      classifier: await options.learner.fit(await oversample(data as TrainingSet<Matrix>, options, context), context),
    };
  },
  classifier: unwrap,
});

/** The options of `smote`. @interface */
export type SmoteOptions<I extends Matrix> = Omit<v.InferInput<typeof options>, "learner"> & { learner: Learner<I> };

/** A learner that trains on its rows and on new ones for the small classes. It sees only the rows given to `fit`. */
export function smote<I extends Matrix>(options: SmoteOptions<I>): Learner<I> {
  return smoteKind.create(options) as Learner<I>;
}

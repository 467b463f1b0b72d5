import * as v from "valibot";
import type { Featurizer, Transform } from "./contracts.js";
import { defineFeaturizer, featurizerOption } from "./define.js";
import type { Input } from "./inputs.js";
import { type Matrix, type SparseMatrix, toSparse } from "./matrix.js";

function joinSparse(left: SparseMatrix, right: SparseMatrix): SparseMatrix {
  const { rows } = left;
  const offsets = Int32Array.from({ length: rows + 1 }, (_, row) => left.offsets[row] + right.offsets[row]);
  const indices = new Int32Array(offsets[rows]);
  const values = new Float32Array(offsets[rows]);
  let to = 0;
  const append = (part: SparseMatrix, row: number, shift: number): void => {
    for (let at = part.offsets[row]; at < part.offsets[row + 1]; at++, to++) {
      indices[to] = part.indices[at] + shift;
      values[to] = part.values[at];
    }
  };
  for (let row = 0; row < rows; row++) {
    append(left, row, 0);
    append(right, row, left.columns);
  }
  const columns = left.columns + right.columns;
  const blocks = [
    { name: "first", start: 0, end: left.columns },
    { name: "second", start: left.columns, end: columns },
  ];
  return { type: "sparse", rows, columns, offsets, indices, values, blocks };
}

const matrixFeatures = v.pipe(
  featurizerOption<Input, Matrix>(),
  v.check(({ produces }) => produces === "sparse" || produces === "dense", "must produce sparse or dense rows"),
);

type State = Readonly<Record<"first" | "second", Transform<Input, Matrix>>>;

export const sideBySideKind = defineFeaturizer({
  kind: "side-by-side",
  options: v.pipe(
    v.strictObject({ first: matrixFeatures, second: matrixFeatures }),
    v.forward(
      v.check(
        ({ first, second }) => second.accepts.some((type) => first.accepts.includes(type)),
        "must take the same kind of rows as first",
      ),
      ["second"],
    ),
  ),
  accepts: ({ first, second }) => first.accepts.filter((type) => second.accepts.includes(type)),
  produces: "sparse",
  async fit(inputs: Input, options, context) {
    const first = await options.first.fit(inputs, context);
    const second = await options.second.fit(inputs, context);
    const state: State = { first: first.transform, second: second.transform };
    return { state, outputs: joinSparse(toSparse(first.outputs), toSparse(second.outputs)) };
  },
  transform: ({ first, second }: State) => ({
    apply: async (inputs: Input) =>
      joinSparse(toSparse(await first.apply(inputs)), toSparse(await second.apply(inputs))),
  }),
});

/** Two sets of features of the same rows, such as counts and TF-IDF, in the blocks "first" and "second". */
export function sideBySide<I extends Input, A extends Matrix, B extends Matrix>(
  first: Featurizer<I, A>,
  second: Featurizer<I, B>,
): Featurizer<I, SparseMatrix> {
  return sideBySideKind.create({ first, second }) as Featurizer<I, SparseMatrix>;
}

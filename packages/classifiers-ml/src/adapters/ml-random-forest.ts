// Adapts ml-random-forest, which draws columns once for each tree and lets the trees vote. Its trees are copied into
// our own arrays, so predicting and loading a model need no library.
import {
  type Matrix,
  classWeightOption,
  createPacer,
  defineLearner,
  deriveSeed,
  numberBetween,
  wholeNumber,
} from "@urdu-sa/core";
import type { Matrix as Table } from "ml-matrix";
import * as v from "valibot";
import { trainingWeights } from "../classes.js";
import { type Forest, createForestBuilder, forestClassifier } from "../trees/forest.js";
import { copyByWeight } from "./copies.js";

/** Its time grows with the square of the rows. */
const MAX_ROWS = 20_000;

const options = v.strictObject({
  trees: v.optional(wholeNumber(1, 100_000), 50),
  /** How many columns each tree draws, with replacement, as a share of them all. */
  features: v.optional(v.pipe(numberBetween(0, 1), v.gtValue(0)), 1),
  /** No limit when left out. */
  maxDepth: v.optional(wholeNumber(1)),
  classWeight: classWeightOption,
});

interface LibraryNode {
  readonly left?: LibraryNode;
  readonly right?: LibraryNode;
  readonly splitColumn: number;
  readonly splitValue: number;
  readonly distribution: Table;
}

/** The library sends a value that equals the threshold up, and our trees send it down. */
const justBelow = (value: number): number => value - Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);

/** The random forest of ml.js, to rerun work that was done with it. */
export const mlRandomForest = defineLearner<Matrix, Forest, typeof options>({
  kind: "ml-random-forest",
  options,
  accepts: ["dense", "sparse"],
  async fit(data, { trees, features, maxDepth = Infinity, classWeight }, { seed, signal, onProgress }) {
    const { inputs, classes } = data;
    const copies = copyByWeight("ml-random-forest", inputs, trainingWeights(data, classWeight), MAX_ROWS, seed);
    const rows = copies.values.map((row) => Array.from(row, Math.fround));
    const labels = Array.from(copies.rows, (row) => data.labels[row]);
    const { RandomForestClassifier } = await import("ml-random-forest");
    const builder = createForestBuilder();
    const pace = createPacer(signal);
    for (let tree = 0; tree < trees; tree++) {
      await pace();
      const forest = new RandomForestClassifier({
        nEstimators: 1,
        maxFeatures: Math.min(1, Math.max(features, 1.5 / inputs.columns)),
        seed: deriveSeed(seed, tree) | 0,
        treeOptions: { maxDepth },
        // Its out-of-bag scoring throws when some row is in every bag.
        noOOB: true,
      });
      forest.train(rows, labels);
      const { estimators, indexes } = forest.toJSON().baseModel;
      const pending: [LibraryNode, number][] = [[estimators[0].root, builder.root()]];
      for (const [{ left, right, splitColumn, splitValue, distribution }, node] of pending) {
        if (left && right) {
          const child = builder.split(node, indexes[0][splitColumn], justBelow(splitValue));
          pending.push([left, child], [right, child + 1]);
        } else builder.pureLeaf(node, distribution.maxRowIndex(0)[1], classes);
      }
      onProgress?.({ stage: "trees", done: tree + 1, total: trees });
    }
    return builder.build();
  },
  classifier: forestClassifier,
});

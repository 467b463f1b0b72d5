import { type Behaviour, type DenseMatrix, type Matrix, rowOf, zeros } from "@urdu-sa/core";

/** Any number of trees in flat arrays. Values are compared in single precision, as they were in training. */
export interface Forest {
  readonly roots: Int32Array;
  /** The column that each node tests, or -1 for a leaf. */
  readonly columns: Int32Array;
  readonly thresholds: Float64Array;
  /** A node's first child, with the second, for values above the threshold, after it. For a leaf, its place in `leaves`. */
  readonly links: Int32Array;
  readonly leaves: Float32Array;
}

export interface ForestBuilder {
  /** Starts a tree, and returns its root. */
  root(): number;
  /** Returns the first child. */
  split(node: number, column: number, threshold: number): number;
  leaf(node: number, values: ArrayLike<number>): void;
  /** A leaf that is sure of one class. All such leaves share their values. */
  pureLeaf(node: number, label: number, classes: number): void;
  build(): Forest;
}

export function createForestBuilder(): ForestBuilder {
  const [roots, columns, thresholds, links, leaves, pure]: number[][] = [[], [], [], [], [], []];
  function addNode(): number {
    columns.push(-1);
    thresholds.push(0);
    return links.push(0) - 1;
  }
  return {
    root: () => roots[roots.push(addNode()) - 1],
    split(node, column, threshold) {
      columns[node] = column;
      thresholds[node] = threshold;
      links[node] = addNode();
      addNode();
      return links[node];
    },
    leaf(node, values) {
      links[node] = leaves.length;
      for (let at = 0; at < values.length; at++) leaves.push(values[at]);
    },
    pureLeaf(node, label, classes) {
      if (pure[label] === undefined) {
        pure[label] = leaves.length;
        for (let other = 0; other < classes; other++) leaves.push(other === label ? 1 : 0);
      }
      links[node] = pure[label];
    },
    build: () => ({
      roots: new Int32Array(roots),
      columns: new Int32Array(columns),
      thresholds: new Float64Array(thresholds),
      links: new Int32Array(links),
      leaves: new Float32Array(leaves),
    }),
  };
}

/** Calls `reach` with the place in `leaves` at which each row ends in each tree. */
export function walkForest(
  forest: Forest,
  matrix: Matrix,
  reach: (row: number, tree: number, leaf: number) => void,
): void {
  const { roots, columns, thresholds, links } = forest;
  const cells = new Float32Array(matrix.columns);
  for (let row = 0; row < matrix.rows; row++) {
    const [start, end] = matrix.type === "sparse" ? [matrix.offsets[row], matrix.offsets[row + 1]] : [0, 0];
    if (matrix.type === "dense") cells.set(rowOf(matrix, row));
    else for (let at = start; at < end; at++) cells[matrix.indices[at]] = matrix.values[at];
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree];
      while (columns[node] >= 0) node = links[node] + (cells[columns[node]] > thresholds[node] ? 1 : 0);
      reach(row, tree, links[node]);
    }
    if (matrix.type === "sparse") for (let at = start; at < end; at++) cells[matrix.indices[at]] = 0;
  }
}

/** The behaviour of trees whose leaves hold a probability for each class: their mean. */
export function forestClassifier(forest: Forest, classes: number): Behaviour<Matrix> {
  const { roots, leaves } = forest;
  return {
    predict(inputs): DenseMatrix {
      const answers = zeros(inputs.rows, classes);
      const { values } = answers;
      walkForest(forest, inputs, (row, _tree, leaf) => {
        for (let label = 0; label < classes; label++) values[row * classes + label] += leaves[leaf + label];
      });
      for (let at = 0; at < values.length; at++) values[at] /= roots.length;
      return answers;
    },
  };
}

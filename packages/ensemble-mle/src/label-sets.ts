// A trained classifier of several labels a row: answering, saving and loading.
import {
  type Catalog,
  type Classifier,
  type DenseMatrix,
  type Input,
  InputError,
  type LinearModel,
  type Matrix,
  type Saved,
  type Transform,
  linearScores,
  once,
  rowCount,
  rowOf,
  zeros,
} from "@urdu-sa/core";

/** From the rows on which the thresholds were chosen: a diagnostic, and a little high. */
export interface HeldOutF1 {
  readonly macroF1: number;
  readonly microF1: number;
  /** For each label. */
  readonly f1: readonly number[];
}

interface State<Features, Member> {
  readonly features?: Features;
  /** Each label's log odds, where the learner is linear. Otherwise each label has a classifier. */
  readonly table?: LinearModel;
  readonly classifiers: readonly Member[];
  readonly thresholds: readonly number[];
  readonly heldOut?: HeldOutF1;
}

export type SavedMultiLabel = State<Saved, Saved>;

export interface MultiLabelClassifier<I extends Input> {
  /** A row has each label whose probability reaches its threshold. */
  readonly thresholds: readonly number[];
  /** Left out after training on a handful of rows. */
  readonly heldOut?: HeldOutF1;
  /** A column for each label. A row's probabilities need not add up to 1. */
  readonly probabilities: (inputs: I) => Promise<DenseMatrix>;
  readonly predict: (inputs: I) => Promise<number[][]>;
  readonly save: () => SavedMultiLabel;
  readonly dispose: () => void;
}

export function chooseLabels(probabilities: ArrayLike<number>, thresholds: readonly number[]): number[] {
  return [...thresholds.keys()].filter((label) => probabilities[label] >= thresholds[label]);
}

function logOdds(table: LinearModel, rows: Input): DenseMatrix {
  const { columns } = rows as Matrix;
  if (columns === table.columns || rowCount(rows) === 0) return linearScores(table, rows as Matrix);
  throw new InputError(
    `The classifier was trained on ${table.columns} columns, but was given ${columns ?? "no matrix"}.`,
  );
}

async function eachLabel(classifiers: readonly Classifier<Input>[], rows: Input): Promise<DenseMatrix> {
  const all = zeros(rowCount(rows), classifiers.length);
  for (const [label, classifier] of classifiers.entries()) {
    const { values } = await classifier.predict(rows);
    for (let row = 0; row < all.rows; row++) all.values[row * all.columns + label] = values[2 * row + 1];
  }
  return all;
}

export function multiLabelClassifier(
  state: State<Transform<Input, Input>, Classifier<Input>>,
): MultiLabelClassifier<Input> {
  const { features, table, classifiers, thresholds, heldOut } = state;
  const fused = once(() => table && features?.fuse?.(table));
  const featured = async (inputs: Input): Promise<Input> => (features ? features.apply(inputs) : inputs);

  async function probabilities(inputs: Input): Promise<DenseMatrix> {
    if (!table) return eachLabel(classifiers, await featured(inputs));
    const odds = fused()?.(inputs) ?? logOdds(table, await featured(inputs));
    return { ...odds, values: odds.values.map((score) => 1 / (1 + Math.exp(-score))) };
  }

  return {
    thresholds,
    heldOut,
    probabilities,
    async predict(inputs) {
      const matrix = await probabilities(inputs);
      return Array.from({ length: matrix.rows }, (_, row) => chooseLabels(rowOf(matrix, row), thresholds));
    },
    save: () => ({
      features: features?.save(),
      table,
      classifiers: classifiers.map((one) => one.save()),
      thresholds,
      heldOut,
    }),
    dispose: () => [features, ...classifiers].forEach((part) => part?.dispose()),
  };
}

export function restoreMultiLabel<I extends Input>(saved: SavedMultiLabel, catalog: Catalog): MultiLabelClassifier<I> {
  const features = saved.features && (catalog.classifier(saved.features) as unknown as Transform<Input, Input>);
  return multiLabelClassifier({
    ...saved,
    features,
    classifiers: saved.classifiers.map((one) => catalog.classifier(one)),
  });
}

// A trained classifier of several labels a row: answering, saving and loading.
import {
  type Behaviour,
  type Classifier,
  type DenseMatrix,
  type Input,
  InputError,
  type LinearModel,
  type Matrix,
  OptionError,
  type Transform,
  defineLearner,
  linearScores,
  rowCount,
  rowOf,
  zeros,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";

/** From the rows on which the thresholds were chosen: a diagnostic, and a little high. */
export interface HeldOutF1 {
  readonly macroF1: number;
  readonly microF1: number;
  /** For each label. */
  readonly f1: readonly number[];
}

export interface LabelSets {
  readonly features?: Transform<Input, Input>;
  /** Each label's log odds, where the learner is linear. Otherwise each label has a classifier. */
  readonly table?: LinearModel;
  readonly classifiers: readonly Classifier<Input>[];
  readonly thresholds: readonly number[];
  readonly heldOut?: HeldOutF1;
}

/** `predict` gives each label's own probability, so a row need not add up to 1. */
export interface MultiLabelClassifier<I extends Input> extends Classifier<I> {
  /** A row has each label whose probability reaches its threshold. */
  readonly thresholds: readonly number[];
  /** Left out after training on a handful of rows. */
  readonly heldOut?: HeldOutF1;
  readonly labels: (inputs: I) => Promise<number[][]>;
}

export function chooseLabels(probabilities: ArrayLike<number>, thresholds: readonly number[]): number[] {
  return [...thresholds.keys()].filter((label) => probabilities[label] >= thresholds[label]);
}

async function eachLabel(classifiers: readonly Classifier<Input>[], rows: Input): Promise<DenseMatrix> {
  const all = zeros(rowCount(rows), classifiers.length);
  for (const [label, classifier] of classifiers.entries()) {
    const { values } = await classifier.predict(rows);
    for (let row = 0; row < all.rows; row++) all.values[row * all.columns + label] = values[2 * row + 1];
  }
  return all;
}

function eachProbability({ features, table, classifiers }: LabelSets): Behaviour<Input> {
  const fused = once(() => table && features?.fuse?.(table));
  const featured = async (inputs: Input): Promise<Input> => (features ? features.apply(inputs) : inputs);
  return {
    async predict(inputs) {
      if (!table) return eachLabel(classifiers, await featured(inputs));
      const odds = fused()?.scores(inputs) ?? linearScores(table, (await featured(inputs)) as Matrix);
      return { ...odds, values: odds.values.map((score) => 1 / (1 + Math.exp(-score))) };
    },
    prepare: () => fused()?.prepare?.(),
  };
}

export const labelSetsKind = defineLearner({
  kind: "label-sets",
  accepts: ["text", "sparse", "dense", "tokens"],
  fit(): LabelSets {
    throw new OptionError("label-sets is not a recipe: it is what training on several labels a row makes.");
  },
  classifier: eachProbability,
});

/** Gives a saved and loaded classifier its thresholds back: `asMultiLabel(catalog.classifier(saved))`. */
export function asMultiLabel<I extends Input>(classifier: Classifier<I>): MultiLabelClassifier<I> {
  if (classifier.kind !== labelSetsKind.kind) {
    throw new InputError(`A classifier from fitMultiLabel is needed, but this is a "${classifier.kind}".`);
  }
  const { thresholds, heldOut } = classifier.state as LabelSets;
  async function labels(inputs: I): Promise<number[][]> {
    const probabilities = await classifier.predict(inputs);
    return Array.from({ length: probabilities.rows }, (_, row) => chooseLabels(rowOf(probabilities, row), thresholds));
  }
  return { ...classifier, thresholds, heldOut, labels };
}

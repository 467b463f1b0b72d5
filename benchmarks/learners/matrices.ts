import { complementBayes, logisticRegression, multinomialBayes } from "@urdu-sa/classifiers-ml";
import { type DenseMatrix, type Matrix, type TrainingSet, stratifiedFolds } from "@urdu-sa/core";
import { joinColumns } from "@urdu-sa/core/internal";
import { ngrams } from "@urdu-sa/embeddings";
import { type Row, readCorpus } from "../corpora.js";

export interface Task {
  readonly train: TrainingSet<Matrix>;
  readonly test: TrainingSet<Matrix>;
}

/** A corpus as TF-IDF of its word and character n-grams. */
export async function textTask(corpus: string): Promise<Task> {
  const [train, test] = [readCorpus(corpus, "train"), readCorpus(corpus, "test")];
  const names = [...new Set(train.map((row) => row.label))].sort();
  const texts = (rows: Row[]): string[] => rows.map((row) => row.text);
  const labelled = (rows: Row[], inputs: Matrix): TrainingSet<Matrix> => ({
    inputs,
    labels: Int32Array.from(rows, (row) => names.indexOf(row.label)),
    classes: names.length,
  });
  const { transform, outputs } = await ngrams({ characters: [2, 5], minCount: 2, norm: "l2" }).fit(texts(train));
  return { train: labelled(train, outputs), test: labelled(test, await transform.apply(texts(test))) };
}

/** What a tier learner sees: five members' held-out probabilities, side by side. */
export async function tierTask({ train, test }: Task): Promise<Task> {
  const members = [
    multinomialBayes({ alpha: 0.1 }),
    complementBayes({ alpha: 0.3 }),
    complementBayes(),
    logisticRegression({ tolerance: 0.01 }),
    logisticRegression({ c: 4, tolerance: 0.01 }),
  ];
  const folds = stratifiedFolds(train, 5, 0);
  const [heldOut, answers]: DenseMatrix[][] = [[], []];
  for (const { crossFit } of members) {
    if (!crossFit) throw new Error("Every member here offers crossFit.");
    const fit = await crossFit(train, folds);
    heldOut.push(fit.heldOut);
    answers.push(await fit.classifier.predict(test.inputs));
  }
  return { train: { ...train, inputs: joinColumns(heldOut) }, test: { ...test, inputs: joinColumns(answers) } };
}

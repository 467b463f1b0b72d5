import { linearSvm, logisticRegression, multinomialBayes, nbsvm } from "@urdu-sa/classifiers-ml";
import type { ClassWeight, Learner, SparseMatrix } from "@urdu-sa/core";
import { threeTier } from "@urdu-sa/ensemble-mle";

const PASSES = 5;

interface Settings {
  readonly c: number;
  /** Leans the combiners toward rare classes. */
  readonly classWeight?: ClassWeight;
}

/** Two committees, since each one costs a table in the file. */
export function twoCommittees({ c, classWeight }: Settings): Learner<SparseMatrix> {
  const passes = PASSES;
  const combiner = logisticRegression({ classWeight });
  return threeTier<SparseMatrix>({
    committees: [
      {
        name: "margins",
        members: [linearSvm({ c, passes }), linearSvm({ c, passes, blocks: ["words", "sounds", "classes"] })],
        combiner,
      },
      { name: "counts", members: [nbsvm({ c, passes, alpha: 0.5 }), multinomialBayes({ alpha: 0.03 })], combiner },
    ],
    guard: false,
  });
}

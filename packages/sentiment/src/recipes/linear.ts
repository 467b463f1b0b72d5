import { complementBayes, linearSvm, logisticRegression, multinomialBayes, nbsvm } from "@urdu-sa/classifiers-ml";
import { type Featurizer, type Input, type Learner, type SparseMatrix, type Texts, pipeline } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";
import { type Committee, threeTier } from "@urdu-sa/ensemble-mle";

function features(): Featurizer<Texts, SparseMatrix> {
  return ngrams({
    characters: [2, 5],
    sounds: true,
    negation: 0.2,
    polarity: true,
    emotions: true,
    style: true,
    repeats: "once",
    minCount: "auto",
  });
}

/** One linear SVM. */
export function svm(): Learner<Texts> {
  return pipeline(features(), linearSvm({ c: 0.3, passes: 4 }));
}

function committees<I extends Input>(seat: (learner: Learner<SparseMatrix>) => Learner<I>): Committee<I>[] {
  // Averaging five folds smooths over what more passes would settle.
  const passes = 3;
  // Unlifted, a rare class is almost never the answer.
  const combiner = logisticRegression({ classWeight: "lifted", tolerance: 0.001 });
  return [
    {
      name: "ratios",
      members: [nbsvm({ c: 0.3, alpha: 0.5, passes }), multinomialBayes({ alpha: 0.03 })].map(seat),
      combiner,
    },
    { name: "margins", members: [linearSvm({ c: 0.3, passes }), complementBayes({ alpha: 0.3 })].map(seat), combiner },
  ];
}

/** The committees as learners of text. A head start joins the first. */
export function linearCommittees(headStart?: Learner<Texts>): Committee<Texts>[] {
  const [first, ...others] = committees((learner) => pipeline(features(), learner));
  return [headStart ? { ...first, members: [...first.members, headStart] } : first, ...others];
}

/** Three tiers of linear learners, which answer from one merged table. */
export function fast(headStart?: Learner<Texts>): Learner<Texts> {
  if (!headStart) return pipeline(features(), threeTier({ committees: committees((learner) => learner) }));
  return threeTier({ committees: linearCommittees(headStart) });
}

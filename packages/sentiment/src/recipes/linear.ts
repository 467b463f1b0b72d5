import { complementBayes, linearSvm, logisticRegression, nbsvm } from "@urdu-sa/classifiers-ml";
import { type Learner, type Texts, pipeline } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";
import { threeTier } from "@urdu-sa/ensemble-mle";

const features = (): ReturnType<typeof ngrams> => ngrams({ characters: [2, 5], sounds: true, negation: 1 });

export function svm(): Learner<Texts> {
  return pipeline(features(), linearSvm({ c: 0.4, passes: 6 }));
}

export function fast(): Learner<Texts> {
  const passes = 4;
  return pipeline(
    features(),
    threeTier({
      committees: [
        {
          name: "margins",
          members: [linearSvm({ c: 0.4, passes }), nbsvm({ c: 0.4, passes })],
          combiner: logisticRegression(),
        },
        {
          name: "counts",
          members: [complementBayes({ alpha: 0.3 }), linearSvm({ c: 1, passes, blocks: ["words"] })],
          combiner: logisticRegression(),
        },
      ],
    }),
  );
}

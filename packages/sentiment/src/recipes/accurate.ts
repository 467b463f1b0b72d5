// The members of `fast` and two that read how a text was typed, joined by a pretrained encoder and a network where
// those help. They live in an optional package, so they are named by description.
import { gradientBoosting, linearSvm, logisticRegression } from "@urdu-sa/classifiers-ml";
import { type Catalog, type Description, type Learner, type Texts, pipeline } from "@urdu-sa/core";
import { keystrokes, tokenIds } from "@urdu-sa/embeddings";
import { audition } from "@urdu-sa/ensemble-mle";
import { preprocess } from "@urdu-sa/urdu-text";
import { linearCommittees } from "./linear.js";

/** The large encoder costs three times as much, and an encoder's worth falls as the rows grow. */
export const MOST_ROWS_FOR_LARGE_ENCODER = 10_000;
export const AUDITION_ROWS = 2000;

const behind = (features: Description, learner: Description): Description => ({
  kind: "pipeline",
  options: { features, learner },
});

function encoder(model: string, layers: number): Description {
  const first = preprocess({ steps: ["to-urdu-keep-english"] }).description;
  const second = { kind: "dl/frozen-encoder", options: { model: `sentence-transformers/${model}`, layers } };
  return behind(
    { kind: "chain", options: { first, second } },
    logisticRegression({ c: 3, tolerance: 0.01 }).description,
  );
}

export function accurate(catalog: Catalog, headStart?: Learner<Texts>): Learner<Texts> {
  const learner = (description: Description): Learner<Texts> => catalog.learner<Texts>(description);
  const svm = linearSvm({ c: 0.3, passes: 4 });
  return audition({
    members: [
      ...linearCommittees(headStart).flatMap(({ members }) => members),
      { name: "keystrokes", learner: pipeline(keystrokes(), svm) },
      { name: "layout", learner: pipeline(keystrokes({ masked: true, longest: 5 }), svm) },
    ],
    candidates: [
      {
        name: "large encoder",
        learner: learner(encoder("paraphrase-multilingual-mpnet-base-v2", 1)),
        mostRows: MOST_ROWS_FOR_LARGE_ENCODER,
      },
      {
        name: "small encoder",
        learner: learner(encoder("paraphrase-multilingual-MiniLM-L12-v2", 5)),
        leastRows: MOST_ROWS_FOR_LARGE_ENCODER + 1,
      },
      { name: "cnn", learner: learner(behind(tokenIds({ open: true }).description, { kind: "dl/cnn" })) },
    ],
    sample: AUDITION_ROWS,
    combiners: [logisticRegression({ tolerance: 0.001 }), gradientBoosting({ rounds: 50, maxDepth: 4, bins: 64 })],
  });
}

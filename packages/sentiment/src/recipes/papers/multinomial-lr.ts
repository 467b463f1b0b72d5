// Qutab et al. (2022): softmax regression on word counts beside TF-IDF, for topics in Roman Urdu.
// docs/papers/multinomial-lr.md gives the reason for each choice.
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import { type Learner, type Texts, chain, pipeline, sideBySide } from "@urdu-sa/core";
import { preprocess } from "@urdu-sa/urdu-text";
import { wordCounts, wordTfIdf } from "./parts.js";

export function multinomialLr(): Learner<Texts> {
  const clean = preprocess({ steps: ["drop-numbers", "drop-punctuation", "correct-spelling", "stop-words", "stem"] });
  return pipeline(chain(clean, sideBySide(wordCounts(), wordTfIdf())), logisticRegression({ c: 1 }));
}

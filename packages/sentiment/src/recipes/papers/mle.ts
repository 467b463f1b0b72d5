// Ahmed et al. (Symmetry 2023): five committees of five members, each on its own partition, under two tiers of
// shallow learners. docs/papers/mle.md gives the reason for each choice.
import { gaussianBayes, logisticRegression, nbsvm } from "@urdu-sa/classifiers-ml";
import { type Catalog, type Learner, type Texts, type TokenRows, pipeline } from "@urdu-sa/core";
import { ngrams, tokenIds } from "@urdu-sa/embeddings";
import { partitionedTiers } from "@urdu-sa/ensemble-mle";
import { preprocess } from "@urdu-sa/urdu-text";
import { network } from "./parts.js";

const COMMITTEES = 5;
// The paper asks for 5 in the whole corpus, and a member sees a sixth of it.
const minCount = 1;

export function mle(catalog: Catalog): Learner<Texts> {
  const onWords = (name: string, options: object): Learner<Texts> =>
    pipeline(tokenIds({ open: true }), network<TokenRows>(catalog, name, options));
  const characters = ngrams({ words: false, characters: [2, 2], repeats: "once", idf: false, norm: "none" });
  // The paper does not say that it fine-tuned DistilBERT. Frozen, it reads each text once for all five committees.
  const features = { kind: "dl/frozen-encoder", options: { model: "distilbert/distilbert-base-multilingual-cased" } };
  const members = Object.entries({
    nbsvm: pipeline(characters, nbsvm({ floor: 0 })),
    cnn: onWords("cnn", { embeddingDropout: 0.2, subwords: 0, word2vec: { window: 20, minCount } }),
    bigru: onWords("bigru", {
      embeddingDropout: 0.2,
      dropout: 0,
      word2vec: { model: "cbow", subwords: true, minCount },
    }),
    fasttext: onWords("fasttext", { embeddingDropout: 0.25 }),
    distilbert: catalog.learner<Texts>({
      kind: "pipeline",
      options: { features, learner: logisticRegression({ c: 4 }).description },
    }),
  }).map(([name, learner]) => ({ name, learner }));
  return pipeline(
    preprocess({ steps: ["urdu-only", "segment", "stop-words", "stem", "drop-short"] }),
    partitionedTiers({
      committees: Array.from({ length: COMMITTEES }, () => ({ members, combiner: logisticRegression() })),
      // Bayes on soft answers is the configuration behind the paper's figure for SAU-18.
      top: gaussianBayes(),
      partition: "disjoint",
      inputs: "soft",
    }),
  );
}

// What several papers' recipes share.
import type { Catalog, Featurizer, Input, Learner, SparseMatrix, Texts } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";

/** scikit-learn's CountVectorizer. */
export function wordCounts(): Featurizer<Texts, SparseMatrix> {
  return ngrams({ words: [1, 1], repeats: "count", idf: false, norm: "none" });
}

/** scikit-learn's TfidfVectorizer. */
export function wordTfIdf(): Featurizer<Texts, SparseMatrix> {
  return ngrams({ words: [1, 1], repeats: "count", idf: true, norm: "l2" });
}

/** The networks live in an optional package, so the catalog builds them. None has a dropout that its paper lacks. */
export function network<I extends Input>(catalog: Catalog, name: string, options: object): Learner<I> {
  return catalog.learner({ kind: `dl/${name}`, options: { wordDropout: 0, embeddingDropout: 0, ...options } });
}

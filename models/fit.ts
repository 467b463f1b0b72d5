// From a plan to a model: features, a three-tier ensemble, and its compact form.
import { type Learner, type LinearModel, type SparseMatrix, type Texts, pipeline } from "@urdu-sa/core";
import { type NgramOptions, ngrams } from "@urdu-sa/embeddings";
import { pruneNgrams } from "@urdu-sa/embeddings/internal";
import { type Model, train } from "@urdu-sa/sentiment";
import { compact, weightiestColumns } from "./compact.js";
import type { Row } from "./rows.js";

export interface Plan {
  readonly rows: readonly Row[];
  readonly features: NgramOptions;
  /** A `threeTier` of linear members and tiers. */
  readonly ensemble: Learner<SparseMatrix>;
  /** How many columns the model keeps. */
  readonly columns: number;
  /** How many words a predictor sums in advance. */
  readonly commonWords?: number;
}

export const SEED = 1;

/** Blanks the features that a name has by itself, so that no member can give names a leaning. */
function blankColumns({ indices, values }: SparseMatrix, names: SparseMatrix): void {
  const blank = new Set(names.indices);
  indices.forEach((column, at) => blank.has(column) && (values[at] = 0));
}

/** The returned model's record and fingerprint are those of the plan's rows, without their copies. */
export function fitModel(
  { rows, features, ensemble, columns, commonWords = 15_000 }: Plan,
  seed: number,
): Promise<Model> {
  const featurizer = ngrams(features);
  const fit: Learner<Texts>["fit"] = async (data) => {
    const copied = rows.flatMap(({ copy }, row) => (copy ? [{ ...copy, row }] : []));
    // A copy stays in its original's fold.
    const originals = Int32Array.from([...rows.keys(), ...copied.map(({ row }) => row)]);
    const groups = data.groups as Int32Array;
    const all = [...rows, ...copied];
    const { transform, outputs } = await featurizer.fit(all.map(({ text }) => text));
    if (features.mask) blankColumns(outputs, await transform.apply([features.mask.slice(0, 2).join(" ")]));
    const featured = {
      inputs: outputs,
      classes: data.classes,
      labels: originals.map((row) => data.labels[row]),
      groups: originals.map((row) => groups[row]),
      weights: Float64Array.from(all, ({ weight }) => weight),
    };
    const whole = await ensemble.fit(featured, { seed });
    const kept = weightiestColumns(whole.linear as LinearModel, featured, columns);
    const pruned = pruneNgrams(transform, kept, commonWords);
    // Both stages are trained already, and the pipeline only joins them.
    return pipeline(
      { ...featurizer, fit: async () => ({ transform: pruned, outputs }) },
      { ...ensemble, fit: async () => compact(whole, kept) },
    ).fit(data);
  };
  return train(rows, { recipe: { ...pipeline(featurizer, ensemble), fit }, threads: 1, pretrained: false });
}

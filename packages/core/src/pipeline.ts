import * as v from "valibot";
import { once } from "./assets.js";
import type { Behaviour, Classifier, Featurizer, Learner, Transform } from "./contracts.js";
import { defineFeaturizer, defineLearner, featurizerOption, learnerOption } from "./define.js";
import type { Input } from "./inputs.js";
import { type DenseMatrix, softmaxRows } from "./matrix.js";

const MISMATCH = "must take the kind of rows that the features before it produce";

/** A classifier behind its features. A linear one is fused with them where they allow it. */
export function behindFeatures<I extends Input, O extends Input>(
  transform: Transform<I, O>,
  classifier: Behaviour<O>,
): Behaviour<I> {
  const { votes, scores } = classifier;
  const fused = once(() => classifier.linear && transform.fuse?.(classifier.linear));
  const unfused = async (inputs: I): Promise<DenseMatrix> => classifier.predict(await transform.apply(inputs));
  return {
    predict(inputs) {
      const scores = fused()?.scores(inputs);
      return scores ? softmaxRows(scores) : unfused(inputs);
    },
    prepare: () => fused()?.prepare?.(),
    votes: votes && (async (inputs) => votes(await transform.apply(inputs))),
    scores,
  };
}

export interface PipelineState {
  readonly transform: Transform<Input, Input>;
  readonly classifier: Classifier<Input>;
}

export const pipelineKind = defineLearner({
  kind: "pipeline",
  options: v.pipe(
    v.strictObject({ features: featurizerOption(), learner: learnerOption() }),
    v.forward(
      v.check(({ features, learner }) => learner.accepts.includes(features.produces), MISMATCH),
      ["learner"],
    ),
  ),
  accepts: ({ features }) => features.accepts,
  offers: (stages) => ({ stages }),
  async fit(data, { features, learner }, context): Promise<PipelineState> {
    const { transform, outputs } = await features.fit(data.inputs, context);
    try {
      return { transform, classifier: await learner.fit({ ...data, inputs: outputs }, context) };
    } catch (error) {
      transform.dispose();
      throw error;
    }
  },
  classifier: ({ transform, classifier }) => behindFeatures(transform, classifier),
});

/** A learner that first turns its rows into features. */
export function pipeline<I extends Input, O extends Input>(
  features: Featurizer<I, O>,
  learner: Learner<NoInfer<O>>,
): Learner<I> {
  return pipelineKind.create({ features, learner }) as Learner<I>;
}

export const chainKind = defineFeaturizer({
  kind: "chain",
  options: v.pipe(
    v.strictObject({ first: featurizerOption(), second: featurizerOption() }),
    v.forward(
      v.check(({ first, second }) => second.accepts.includes(first.produces), MISMATCH),
      ["second"],
    ),
  ),
  accepts: ({ first }) => first.accepts,
  produces: ({ second }) => second.produces,
  async fit(inputs, options, context) {
    const first = await options.first.fit(inputs, context);
    const second = await options.second.fit(first.outputs, context);
    return { state: { first: first.transform, second: second.transform }, outputs: second.outputs };
  },
  transform: ({ first, second }) => ({ apply: async (inputs) => second.apply(await first.apply(inputs)) }),
});

/** One featurizer after another, such as preprocessing and then n-grams. */
export function chain<I extends Input, M extends Input, O extends Input>(
  first: Featurizer<I, M>,
  second: Featurizer<NoInfer<M>, O>,
): Featurizer<I, O> {
  return chainKind.create({ first, second }) as Featurizer<I, O>;
}

import { type Input, type TrainingSet, defineLearner, featurizerOption, learnerOption, pipeline } from "@urdu-sa/core";
import { type PipelineState, behindFeatures } from "@urdu-sa/core/internal";
import * as v from "valibot";

/**
 * A pipeline that an ensemble does not take apart. Its features are computed inside its one job, so slow ones run
 * beside the other members, and a checkpoint covers them.
 */
export const singleJob = defineLearner({
  kind: "single-job",
  options: v.strictObject({
    features: featurizerOption(),
    learner: v.pipe(
      learnerOption(),
      v.check(({ crossFit }) => crossFit !== undefined, "must train all its folds at once, as linear learners do"),
    ),
  }),
  accepts: ({ features }) => features.accepts,
  fit: async (data: TrainingSet<Input>, { features, learner }, context) =>
    (await pipeline(features, learner).fit(data, context)).state as PipelineState,
  async crossFit(data, folds, { features, learner }, context) {
    const { transform, outputs } = await features.fit(data.inputs, context);
    const crossFit = learner.crossFit as NonNullable<typeof learner.crossFit>;
    try {
      const { classifier, heldOut } = await crossFit({ ...data, inputs: outputs }, folds, context);
      return { state: { transform, classifier }, heldOut };
    } catch (error) {
      transform.dispose();
      throw error;
    }
  },
  classifier: ({ transform, classifier }) => behindFeatures(transform, classifier),
});

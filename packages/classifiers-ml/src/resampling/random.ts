// Random resampling evens out the classes by repeating rows of the small ones, or by dropping rows of the large ones.
import {
  type Input,
  type Learner,
  createRandom,
  defineLearner,
  deriveSeed,
  learnerOption,
  range,
  subset,
} from "@urdu-sa/core";
import * as v from "valibot";
import { type Wrapped, grownSize, ratioOption, rowsByClass, unwrap } from "./wrapper.js";

const options = v.strictObject({
  learner: learnerOption(),
  method: v.optional(v.picklist(["over", "under"]), "over"),
  ratio: ratioOption,
});

export const resampledKind = defineLearner<Input, Wrapped, typeof options>({
  kind: "resampled",
  options,
  accepts: ({ learner }) => learner.accepts,
  async fit(data, { learner, method, ratio }, context) {
    const random = createRandom(deriveSeed(context.seed, 0));
    const classes = rowsByClass(data);
    const grown = grownSize(classes, ratio);
    const shrunk = Math.round(classes.reduce((least, rows) => Math.min(least, rows.length), Infinity) / ratio);
    const chosen = classes.flatMap((rows) => {
      if (method === "under") return random.shuffle(rows).slice(0, shrunk);
      return rows.concat(Array.from({ length: grown - rows.length }, () => rows[random.below(rows.length)]));
    });
    // A copy shares its original's group, so an inner fold never holds out one and trains on the other.
    const grouped = { ...data, groups: data.groups ?? range(data.labels.length) };
    return { classifier: await learner.fit(subset(grouped, Int32Array.from(chosen).sort()), context) };
  },
  classifier: unwrap,
});

/** The options of `resampled`. @interface */
export type ResampledOptions<I extends Input> = Omit<v.InferInput<typeof options>, "learner"> & { learner: Learner<I> };

/** A learner that trains on resampled rows. The rows that it predicts are never resampled. */
export function resampled<I extends Input>(options: ResampledOptions<I>): Learner<I> {
  return resampledKind.create(options) as Learner<I>;
}

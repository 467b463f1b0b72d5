import { type DenseMatrix, rowOf } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { type HeldOutF1, asMultiLabel } from "@urdu-sa/ensemble-mle";
import { chooseLabels } from "@urdu-sa/ensemble-mle/internal";
import * as v from "valibot";
import { inFingerprint } from "../fingerprint.js";
import type { Reason } from "../judgeable.js";
import { saveParts } from "../model-file.js";
import { type Model, type ModelParts, type TrainingRecord, judge } from "../model.js";
import { type Text, checkText } from "../texts.js";

/** A multi-label model's answer for one text. */
export interface MultiLabelPrediction {
  /** The likeliest first. Empty when no label applies, and null when there is nothing to judge. */
  readonly labels: readonly string[] | null;
  /** Each label's own probability, so they need not add up to 1. All are 0 when there is nothing to judge. */
  readonly probabilities: Readonly<Record<string, number>>;
  readonly reason?: Reason;
}

/** A trained model that gives raw text any number of labels. */
export interface MultiLabelModel extends Pick<Model, "labels" | "trainedOn" | "save" | "dispose"> {
  readonly multiLabel: true;
  readonly info: TrainingRecord;
  /** The probability at which each of `labels` is given. */
  readonly thresholds: readonly number[];
  /** Left out after training on under 20 distinct rows. */
  readonly heldOut?: HeldOutF1;
  /** A prediction for each text, in order. */
  predict(texts: readonly Text[]): Promise<MultiLabelPrediction[]>;
}

export interface MultiLabelParts extends Omit<ModelParts, "task"> {
  readonly task: "multi-label";
}

export function createMultiLabelModel(parts: MultiLabelParts): MultiLabelModel {
  const { labels } = parts;
  const { thresholds, heldOut, dispose } = asMultiLabel(parts.classifier);
  const byLabel = (values: ArrayLike<number>): Record<string, number> =>
    Object.fromEntries(labels.map((label, at) => [label, values[at] ?? 0]));

  function answer(probabilities: DenseMatrix, row: number): MultiLabelPrediction {
    const values = rowOf(probabilities, row);
    const chosen = chooseLabels(values, thresholds).sort((a, b) => values[b] - values[a]);
    return { labels: chosen.map((at) => labels[at]), probabilities: byLabel(values) };
  }

  return {
    multiLabel: true,
    labels,
    info: parts.record,
    thresholds,
    heldOut,
    async predict(texts, options?: object) {
      parseOptions("predict, with several labels a text", v.strictObject({}), options);
      return judge(parts, texts, answer, (reason) => ({ labels: null, probabilities: byLabel([]), reason }));
    },
    trainedOn: (texts) => inFingerprint(parts.fingerprint, Array.from(texts, checkText)),
    save: async () => saveParts(parts),
    dispose,
  };
}

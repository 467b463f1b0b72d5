import { type FitContext, InputError, type Learner, type Texts } from "@urdu-sa/core";
import { fitMultiLabel } from "@urdu-sa/ensemble-mle";
import { type Example, prepareRows } from "../examples.js";
import { fingerprintOf } from "../fingerprint.js";
import { scriptsIn } from "../judgeable.js";
import { withoutVectorData } from "../recipes/vectors.js";
import { type MultiLabelModel, createMultiLabelModel } from "./model.js";

/** A row with any number of labels. */
export interface MultiLabelExample extends Omit<Example, "label"> {
  /** Empty when no label applies. */
  readonly label: readonly string[];
}

export function checkLabels(row: MultiLabelExample, at: number): readonly string[] {
  const given: unknown = row?.label;
  const isLabel = (label: unknown): boolean => typeof label === "string" && label.trim() !== "";
  if (Array.isArray(given) && Array.from(given).every(isLabel)) return given;
  throw new InputError(
    `The row at index ${at} needs an array of strings as its label, such as ["anger", "fear"] or [], ` +
      `but its label is ${JSON.stringify(given)}.`,
  );
}

export async function trainMultiLabel(
  learner: Learner<Texts>,
  rows: readonly MultiLabelExample[],
  context: FitContext,
): Promise<MultiLabelModel> {
  const { kept, labels, data, notes } = await prepareRows(rows, checkLabels, context.signal);
  const numbers = new Map(labels.map((label, number) => [label, number]));
  const sets = kept.map(({ label }) => [...new Set(label)].map((name) => numbers.get(name) as number));
  const classCounts = labels.map(() => 0);
  for (const set of sets) for (const label of set) classCounts[label]++;
  if (classCounts.every((count) => count === kept.length)) {
    const all = labels.length === 0 ? "no row has any" : `every row has ${JSON.stringify(labels)}`;
    throw new InputError(`Training needs rows that differ in their labels, but ${all}.`);
  }
  return createMultiLabelModel({
    task: "multi-label",
    labels,
    record: { recipe: withoutVectorData(learner.description), rows: kept.length, classCounts, notes },
    scripts: scriptsIn(data.inputs, learner.description),
    fingerprint: fingerprintOf(data.inputs),
    classifier: await fitMultiLabel(learner, { ...data, labels: sets }, { ...context, names: labels }),
  });
}

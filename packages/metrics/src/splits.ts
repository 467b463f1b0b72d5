import { InputError, type Split, deriveSeed, foldSplit, stratifiedFolds, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { seedOption } from "./bootstrap.js";
import { type Label, codeLabels, sharedLength } from "./labels.js";

/** How rows are dealt into folds. */
export interface FoldOptions {
  /** 5 when left out. */
  readonly folds?: number;
  /** How many times the rows are dealt afresh: 1 when left out. */
  readonly repeats?: number;
  /** Whether each fold gets its share of each class: true when left out. */
  readonly stratify?: boolean;
  readonly seed?: number;
}

/** What `kFold` deals: each row's label, and the groups that stay together. */
export interface LabelledRows {
  readonly labels: ArrayLike<Label>;
  /** Rows with the same value stay on the same side of every split. */
  readonly groups?: ArrayLike<Label>;
}

export function foldEntries(): v.ObjectEntries {
  return {
    folds: v.optional(wholeNumber(2), 5),
    repeats: v.optional(wholeNumber(1, 1000), 1),
    stratify: v.optional(v.boolean(), true),
    seed: seedOption(),
  };
}

/** `folds` splits for each repeat, one repeat after another. Within a repeat, every row is held out once. */
export function kFold({ labels, groups }: LabelledRows, options?: FoldOptions): Split[] {
  const settings = parseOptions("kFold", v.strictObject(foldEntries()), options) as Required<FoldOptions>;
  const { folds, repeats, stratify, seed } = settings;
  const rows = sharedLength({ labels, ...(groups && { groups }) });
  const coded = codeLabels({ labels });
  const grouped = groups && codeLabels({ groups });
  const units = grouped?.labels.length ?? rows;
  if (units < folds) {
    const unit = units < rows ? "groups of rows" : "rows";
    throw new InputError(`${folds} folds need ${folds} or more ${unit}, but there are ${units}.`);
  }
  const data = {
    labels: stratify ? coded.columns[0] : new Int32Array(rows),
    classes: coded.labels.length,
    groups: grouped?.columns[0],
  };
  return Array.from({ length: repeats }, (_, repeat) => {
    const dealt = stratifiedFolds(data, folds, deriveSeed(seed, repeat));
    return Array.from({ length: folds }, (_, fold) => foldSplit(dealt, fold));
  }).flat();
}

/** Refuses splits that would score a classifier on what it trained on. */
export function checkSplits(splits: readonly Split[], { labels, groups }: LabelledRows): void {
  if (splits.length === 0) throw new InputError("splits must hold 1 or more splits, but is empty.");
  splits.forEach(({ train, test }, at) => {
    for (const [side, rows] of Object.entries({ train, test })) {
      if (!(rows instanceof Int32Array) || rows.length === 0) {
        throw new InputError(`Split ${at} needs an Int32Array of 1 or more rows in ${side}.`);
      }
      const stray = rows.find((row) => row < 0 || row >= labels.length);
      if (stray === undefined) continue;
      throw new InputError(`Split ${at} names row ${stray}, but rows run from 0 to ${labels.length - 1}.`);
    }
    const seen = new Set(Array.from(train, (row) => groups?.[row] ?? row));
    const leak = test.find((row) => seen.has(groups?.[row] ?? row));
    if (leak === undefined) return;
    throw new InputError(`Split ${at} tests row ${leak}, but also trains on it${groups ? " or on its group" : ""}.`);
  });
}

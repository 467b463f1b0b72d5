import { type Classifier, type Input, InputError, type LinearModel, type Matrix } from "@urdu-sa/core";
import { tableClassifier } from "./cross-fitting.js";
import { MOST_MERGED_CLASSES, linearSeats } from "./answering.js";
import type { Ensemble, Seat } from "./ensemble.js";
import { mergedTable } from "./merging.js";
import { threeTierKind } from "./three-tier.js";

/** A table, or a linear classifier of any kind, such as one that stores its weights in fewer bits. */
export type Table = LinearModel | Classifier<Matrix>;

/**
 * A copy of an all-linear `threeTier` classifier with one table for each committee. Committees still vote, and members
 * are gone. `rewrite` may prune or quantise the tables, and may change their columns if it changes all alike.
 */
export function collapseCommittees<I extends Input>(
  classifier: Classifier<I>,
  rewrite: (tables: LinearModel[]) => readonly Table[] = (tables) => tables,
): Classifier<I> {
  const ensemble = classifier.state as Ensemble;
  const sums = classifier.kind === threeTierKind.kind && linearSeats(ensemble);
  if (!sums) {
    throw new InputError(
      `Only a three-tier classifier of linear members, linear tiers on logits and up to ${MOST_MERGED_CLASSES} classes can be collapsed.`,
    );
  }
  const committees = ensemble.seats.filter(({ tier }) => tier === 1);
  const tables = rewrite(committees.map((seat) => ({ ...mergedTable(sums[ensemble.seats.indexOf(seat)]) })));
  const made = tables.map((table) => ("role" in table ? (table as Classifier<Input>) : tableClassifier(table)));
  const columns = made[0]?.linear?.columns;
  if (made.length !== committees.length || made.some(({ linear }) => !linear || linear.columns !== columns)) {
    throw new InputError(
      `The rewrite must give ${committees.length} linear tables of the same width, one a committee.`,
    );
  }
  const { features } = ensemble.seats[0];
  const top = ensemble.seats[ensemble.seats.length - 1];
  const seats: Seat[] = [
    ...committees.map(({ name, tier, accuracy }, at) => ({ name, tier, accuracy, features, classifier: made[at] })),
    { ...top, reads: { ...top.reads, inputs: "logits", seats: committees.map((_, at) => at) } },
  ];
  return threeTierKind.restore({
    $kind: threeTierKind.kind,
    version: threeTierKind.version,
    state: { features: ensemble.features, seats },
    classes: classifier.classes,
    columns: features === undefined ? columns : undefined,
  }) as Classifier<I>;
}

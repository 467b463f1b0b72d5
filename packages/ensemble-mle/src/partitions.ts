// The four ways to deal rows to committees (Ahmed et al., Symmetry 2023). Each keeps groups whole and classes in proportion.
import {
  type Input,
  type Random,
  type TrainingSet,
  createRandom,
  foldSplit,
  range,
  stratifiedFolds,
} from "@urdu-sa/core";
import * as v from "valibot";

export const partitionOption = v.picklist(["disjoint", "folds", "bootstrap", "random-size"]);
/**
 * `disjoint` gives each part its own slice, and `folds` all but its own slice. `bootstrap` draws as many rows as there
 * are, with replacement. `random-size` draws between a quarter and all of them, without.
 */
export type Partition = v.InferOutput<typeof partitionOption>;

export type Grouped<I extends Input> = TrainingSet<I> & { readonly groups: Int32Array };
export type Labelled = Pick<Grouped<Input>, "labels" | "classes" | "groups">;

/** Copies of a row then share a group, so that an ensemble within this one cannot hold out one and train on another. */
export function grouped<I extends Input>(data: TrainingSet<I>): Grouped<I> {
  return { ...data, groups: data.groups ?? range(data.labels.length) };
}

export function labelsOf({ labels, classes, groups }: Labelled, rows: Int32Array): Labelled {
  return { labels: rows.map((row) => labels[row]), classes, groups: rows.map((row) => groups[row]) };
}

export const groupCount = ({ groups }: Labelled): number => new Set(groups).size;

/** For each class, the groups whose first row has it. */
function strata({ labels, classes, groups }: Labelled): number[][][] {
  const byGroup = new Map<number, number[]>();
  groups.forEach((group, row) => byGroup.get(group)?.push(row) ?? byGroup.set(group, [row]));
  const byClass = Array.from({ length: classes }, (): number[][] => []);
  for (const rows of byGroup.values()) byClass[labels[rows[0]]].push(rows);
  return byClass;
}

function draw(byClass: readonly number[][][], partition: Partition, random: Random): Int32Array {
  const share = 0.25 + 0.75 * random.next();
  const drawn = byClass.flatMap((groups) =>
    partition === "bootstrap"
      ? groups.map(() => groups[random.below(groups.length)])
      : random.shuffle(groups.slice()).slice(0, Math.ceil(share * groups.length)),
  );
  return Int32Array.from(drawn.flat()).sort();
}

/** The rows of each part. No part is empty: with fewer groups than parts, slices repeat. */
export function partitionRows(data: Labelled, partition: Partition, parts: number, seed: number): Int32Array[] {
  if (partition === "bootstrap" || partition === "random-size") {
    const [byClass, random] = [strata(data), createRandom(seed)];
    return Array.from({ length: parts }, () => draw(byClass, partition, random));
  }
  if (parts === 1 || groupCount(data) === 1) return Array.from({ length: parts }, () => range(data.labels.length));
  const folds = stratifiedFolds(data, parts, seed);
  const side = partition === "disjoint" ? "test" : "train";
  return Array.from({ length: parts }, (_, part) => foldSplit(folds, part % folds.count)[side]);
}

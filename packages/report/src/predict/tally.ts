/** Labelled rows, and how many of them have each class. A class's position is the order in which it was first seen. */
export interface Tally {
  rows: number;
  readonly classes: number[];
}

export const emptyTally = (): Tally => ({ rows: 0, classes: [] });

export function addRow(tally: Tally, classes: readonly number[]): void {
  tally.rows++;
  for (const at of classes) tally.classes[at] = (tally.classes[at] ?? 0) + 1;
}

export function merged(tallies: Iterable<Tally>): Tally {
  const all = emptyTally();
  for (const { rows, classes } of tallies) {
    all.rows += rows;
    classes.forEach((rows, at) => (all.classes[at] = (all.classes[at] ?? 0) + rows));
  }
  return all;
}

export function tallyAt<K>(tallies: Map<K, Tally>, key: K): Tally {
  return tallies.get(key) ?? (tallies.set(key, emptyTally()).get(key) as Tally);
}

/** A class as a page shows it. The last may stand for several small ones. */
export interface ShownClass {
  readonly name: string;
  readonly color: string;
  readonly positions: readonly number[];
}

export const rowsIn = (tally: Tally, { positions }: ShownClass): number =>
  positions.reduce((rows, at) => rows + (tally.classes[at] ?? 0), 0);

export const shareIn = (tally: Tally, shown: ShownClass): number => rowsIn(tally, shown) / (tally.rows || 1);

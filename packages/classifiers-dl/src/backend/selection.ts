import { range } from "@urdu-sa/core";

/** Groups of a table's rows: group g is `rows[offsets[g]]` up to `rows[offsets[g + 1]]`. */
export interface Selection {
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
  /** How much each entry counts in a sum; 1 when left out. */
  readonly weights?: Float32Array;
}

export const groupCount = ({ offsets }: Pick<Selection, "offsets">): number => offsets.length - 1;

/** Each of the rows as a group of its own. */
export function singly(rows: Int32Array): Selection {
  return { offsets: range(rows.length + 1), rows };
}

/** The group of each entry. */
export function owners({ offsets }: Pick<Selection, "offsets">): Int32Array {
  const groups = new Int32Array(offsets[offsets.length - 1]);
  for (let group = 0; group + 1 < offsets.length; group++) groups.fill(group, offsets[group], offsets[group + 1]);
  return groups;
}

/** The offsets of groups with these sizes. */
export function offsetsOf(sizes: ArrayLike<number>): Int32Array {
  const offsets = new Int32Array(sizes.length + 1);
  for (let at = 0; at < sizes.length; at++) offsets[at + 1] = offsets[at] + sizes[at];
  return offsets;
}

export interface Renumbered {
  readonly distinct: Int32Array;
  /** Where each id is in `distinct`. */
  readonly places: Int32Array;
}

/** Returns a function that finds the distinct values among ids below `limit`, in time that does not grow with it. */
export function createRenumbering(limit: number): (ids: Int32Array) => Renumbered {
  const known = new Int32Array(limit).fill(-1);
  return (ids) => {
    const distinct = new Int32Array(ids.length);
    const places = new Int32Array(ids.length);
    let count = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (known[id] < 0) distinct[(known[id] = count++)] = id;
      places[at] = known[id];
    }
    for (let at = 0; at < count; at++) known[distinct[at]] = -1;
    return { distinct: distinct.subarray(0, count), places };
  };
}

/** The values at these places. A typed array's own `map` is several times as slow. */
export function gather(values: Int32Array, places: Int32Array): Int32Array {
  const taken = new Int32Array(places.length);
  for (let at = 0; at < places.length; at++) taken[at] = values[places[at]];
  return taken;
}

export function lengthsOf(offsets: Int32Array): Int32Array {
  const lengths = new Int32Array(offsets.length - 1);
  for (let group = 0; group < lengths.length; group++) lengths[group] = offsets[group + 1] - offsets[group];
  return lengths;
}

/** Offsets that cut each group into runs of `size` entries, and the offsets of the groups among those runs. */
export function runsOf(offsets: Int32Array, size: number): { runs: Int32Array; groups: Int32Array } {
  const groups = offsetsOf(lengthsOf(offsets).map((length) => Math.max(1, Math.ceil(length / size))));
  const runs = new Int32Array(groups[groups.length - 1] + 1).fill(offsets[offsets.length - 1]);
  for (let group = 0; group + 1 < groups.length; group++) {
    for (let run = groups[group]; run < groups[group + 1]; run++)
      runs[run] = offsets[group] + (run - groups[group]) * size;
  }
  return { runs, groups };
}

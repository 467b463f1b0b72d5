// Efron's percentile bootstrap, by clusters: draw as many groups as there are, with replacement, and score their rows.
// Duplicates are not independent evidence, so drawing them one by one would give intervals that are too narrow.
import { InputError, createPacer, createRandom, range, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { Label } from "./labels.js";

/** A score, and its confidence interval. */
export interface Interval {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

/** The options that every bootstrap shares. */
export interface BootstrapOptions {
  /** Rows with the same value, such as near-duplicates, are drawn together. */
  readonly groups?: ArrayLike<Label>;
  readonly resamples?: number;
  /** The share of resamples that an interval covers: 0.95 when left out. */
  readonly level?: number;
  readonly seed?: number;
  readonly signal?: AbortSignal;
}

export type BootstrapSettings = BootstrapOptions & Required<Pick<BootstrapOptions, "resamples" | "level" | "seed">>;

/** Group g holds `rows[offsets[g]]` up to `rows[offsets[g + 1]]`. */
export interface Groups {
  readonly count: number;
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
}

export const levelOption = (): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.gtValue(0), v.ltValue(1)), 0.95);

export const seedOption = (): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.integer()), 0);

/** Checks the shared options and the caller's `own`, and fills in the defaults. */
export function bootstrapSettings<Own = unknown>(
  owner: string,
  options: BootstrapOptions | undefined,
  resamples = 1000,
  own: v.ObjectEntries = {},
): BootstrapSettings & Own {
  const schema = v.strictObject({
    groups: v.optional(v.custom((groups) => typeof groups === "object" && groups !== null, "must be an array")),
    resamples: v.optional(wholeNumber(10, 1_000_000), resamples),
    level: levelOption(),
    seed: seedOption(),
    signal: v.optional(v.instance(AbortSignal)),
    ...own,
  });
  return parseOptions(owner, schema, options) as BootstrapSettings & Own;
}

export function groupRows(rows: number, names: ArrayLike<Label> = range(rows)): Groups {
  if (names.length !== rows) throw new InputError(`There are ${rows} rows, but groups has ${names.length}.`);
  const ids = new Map<Label, number>();
  const groupOf = Int32Array.from(names, (name) => ids.get(name) ?? ids.set(name, ids.size).size - 1);
  const offsets = new Int32Array(ids.size + 1);
  for (const group of groupOf) offsets[group + 1]++;
  for (let group = 0; group < ids.size; group++) offsets[group + 1] += offsets[group];
  const next = offsets.slice();
  const members = new Int32Array(rows);
  groupOf.forEach((group, row) => (members[next[group]++] = row));
  return { count: ids.size, offsets, rows: members };
}

/** Calls `measure` for each resample, with the groups drawn. That array is reused. */
export async function resample<T>(
  { count }: Groups,
  { resamples, seed, signal }: BootstrapSettings,
  measure: (drawn: Int32Array) => T,
): Promise<T[]> {
  const pace = createPacer(signal);
  const random = createRandom(seed);
  const drawn = new Int32Array(count);
  const results: T[] = [];
  while (results.length < resamples) {
    await pace();
    for (let at = 0; at < count; at++) drawn[at] = random.below(count);
    results.push(measure(drawn));
  }
  return results;
}

/** Resamples in which the statistic is undefined (NaN) are left out. */
export function percentileInterval(estimate: number, values: readonly number[], level: number): Interval {
  const sorted = Float64Array.from(values.filter((value) => !Number.isNaN(value))).sort();
  const quantile = (share: number): number => {
    const at = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
    return sorted.length === 0 ? estimate : below + (above - below) * (at % 1);
  };
  return { estimate, low: quantile((1 - level) / 2), high: quantile((1 + level) / 2) };
}

/** An interval for any statistic of `rows` rows. The statistic is given the numbers of the rows to score. */
export async function bootstrap(
  rows: number,
  statistic: (rows: Int32Array) => number,
  options?: BootstrapOptions,
): Promise<Interval> {
  parseOptions("bootstrap", v.strictObject({ rows: wholeNumber(1) }), { rows });
  const settings = bootstrapSettings("bootstrap", options);
  const groups = groupRows(rows, settings.groups);
  const values = await resample(groups, settings, (drawn) => {
    const sample: number[] = [];
    for (const group of drawn) {
      for (let at = groups.offsets[group]; at < groups.offsets[group + 1]; at++) sample.push(groups.rows[at]);
    }
    return statistic(Int32Array.from(sample));
  });
  return percentileInterval(statistic(range(rows)), values, settings.level);
}

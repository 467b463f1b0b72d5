// Grid search, and random search (Bergstra and Bengio 2012). Every candidate is scored on the same splits.
import {
  type Input,
  type Learner,
  OptionError,
  type Random,
  type TrainingSet,
  createRandom,
  deriveSeed,
  positiveNumber,
  wholeNumber,
} from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { spread } from "./significance.js";
import { type Validation, type ValidationOptions, createValidation } from "./trials.js";

/** Draws one value of a parameter. */
export type Sampler<T> = (random: Random) => T;
/** The values to try for each parameter. */
export type Grid<P> = { readonly [K in keyof P]: readonly P[K][] };
/** For each parameter, a list to choose from or a sampler. */
export type SearchSpace<P> = { readonly [K in keyof P]: readonly P[K][] | Sampler<P[K]> };

/** One setting of the parameters, and its cross-validated score. */
export interface Candidate<I extends Input, P> {
  readonly parameters: P;
  readonly learner: Learner<I>;
  readonly mean: number;
  readonly deviation: number;
  readonly scores: readonly number[];
}

/** The candidates of a search, ranked. */
export interface SearchResult<I extends Input, P> {
  /** Its score is flattered by having been chosen. Train its learner, and report a score from other rows. */
  readonly best: Candidate<I, P>;
  /** Best first; of equals, the one tried first. */
  readonly candidates: readonly Candidate<I, P>[];
}

const MAX_CANDIDATES = 10_000;

function checkRange(owner: string, low: number, high: number, bound: v.GenericSchema<number>): void {
  parseOptions(owner, v.strictObject({ low: bound, high: v.pipe(bound, v.minValue(low)) }), { low, high });
}

/** Draws evenly from `low` to `high`, for `randomSearch`. */
export function uniform(low: number, high: number): Sampler<number> {
  checkRange("uniform", low, high, v.pipe(v.number(), v.finite()));
  return (random) => low + random.next() * (high - low);
}

/** Every order of magnitude is as likely: the usual choice for a penalty or a learning rate. */
export function logUniform(low: number, high: number): Sampler<number> {
  checkRange("logUniform", low, high, positiveNumber());
  return (random) => low * (high / low) ** random.next();
}

async function search<I extends Input, P>(
  make: (parameters: P) => Learner<I>,
  choices: readonly P[],
  { splits, run }: Validation<I>,
): Promise<SearchResult<I, P>> {
  // Made first, so that a bad value fails before any training.
  const learners = choices.map((parameters) => make(parameters));
  const trials = learners.flatMap((learner) => splits.map((split, at) => ({ learner, split, at })));
  const all = await run("search", trials, ({ score }) => score);
  const candidates = learners.map((learner, at) => {
    const scores = all.slice(at * splits.length, (at + 1) * splits.length);
    return { parameters: choices[at], learner, ...spread(scores), scores };
  });
  candidates.sort((a, b) => b.mean - a.mean);
  return { best: candidates[0], candidates };
}

const valuesOption = (): v.GenericSchema<unknown[]> => v.pipe(v.array(v.unknown()), v.minLength(1));

const combinations = (grid: Record<string, unknown[]>): number =>
  Object.values(grid).reduce((count, values) => count * values.length, 1);

/** Combination number `index`, counting with the last parameter changing fastest. */
function combination<P>(grid: Record<string, unknown[]>, index: number): P {
  let stride = combinations(grid);
  const pick = (values: unknown[]): unknown => values[Math.floor(index / (stride /= values.length)) % values.length];
  return Object.fromEntries(Object.entries(grid).map(([name, values]) => [name, pick(values)])) as P;
}

/** Cross-validates a learner for every combination of parameters, and ranks them. */
export async function gridSearch<I extends Input, P extends object>(
  make: (parameters: NoInfer<P>) => Learner<I>,
  grid: Grid<P>,
  data: TrainingSet<NoInfer<I>>,
  options?: ValidationOptions,
): Promise<SearchResult<I, P>> {
  const lists = parseOptions("gridSearch", v.record(v.string(), valuesOption()), grid);
  const length = combinations(lists);
  if (length > MAX_CANDIDATES) {
    throw new OptionError(
      `gridSearch takes up to ${MAX_CANDIDATES} combinations, but has ${length}. Try randomSearch.`,
    );
  }
  const choices = Array.from({ length }, (_, index) => combination<P>(lists, index));
  return search(make, choices, createValidation("gridSearch", data, options, {}));
}

/** Tries `trials` candidates, 20 when left out. When every parameter is a list, no combination is tried twice. */
export async function randomSearch<I extends Input, P extends object>(
  make: (parameters: NoInfer<P>) => Learner<I>,
  space: SearchSpace<P>,
  data: TrainingSet<NoInfer<I>>,
  options?: ValidationOptions & { readonly trials?: number },
): Promise<SearchResult<I, P>> {
  const sources = parseOptions("randomSearch", v.record(v.string(), v.union([valuesOption(), v.function()])), space);
  const validation = createValidation("randomSearch", data, options, {
    trials: v.optional(wholeNumber(1, MAX_CANDIDATES), 20),
  });
  const { trials } = validation.settings;
  const random = createRandom(deriveSeed(validation.seed, 0, 2));
  const finite = Object.values(sources).every(Array.isArray);
  const wanted = finite ? Math.min(trials, combinations(sources as Record<string, unknown[]>)) : trials;
  const choices = new Map<unknown, P>();
  while (choices.size < wanted) {
    const picks: number[] = [];
    const drawn = Object.entries(sources).map(([name, source], at) => [
      name,
      Array.isArray(source) ? source[(picks[at] = random.below(source.length))] : source(random),
    ]);
    choices.set(finite ? picks.join() : choices.size, Object.fromEntries(drawn) as P);
  }
  return search(make, [...choices.values()], validation);
}

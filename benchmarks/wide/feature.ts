import { type Row, SHAPES, type ShapeName, type Supply } from "./shapes.js";

/** A row of the wide table. */
export interface Feature {
  readonly name: string;
  /** N, in rows: about 25 ms of work. */
  readonly size: number;
  readonly shapes: readonly ShapeName[];
  /** Does what is not timed, and gives the call that is. */
  prepare(rows: Row[]): Call | Promise<Call>;
  /** The same job as a command. The rows are in `in.csv`, or in the file of that stem that the command names. */
  readonly command?: string;
}

export type Call = () => unknown;

/** Reads a clock, in seconds. */
export type Clock = () => number;

export const textsOf = (rows: readonly Row[]): string[] => rows.map(({ text }) => text);
export const labelsOf = (rows: readonly Row[]): string[] => rows.map(({ label }) => label);

export async function timeOnce(
  feature: Feature,
  shape: ShapeName,
  scale: number,
  supply: Supply,
  clock: Clock,
): Promise<number> {
  const call = await feature.prepare(SHAPES[shape](supply, feature.size, scale));
  const start = clock();
  await call();
  return clock() - start;
}

import * as v from "valibot";
import { OptionError } from "./errors.js";

function explain(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? "the options";
  if (issue.type === "strict_object" && issue.expected === "never") return `there is no option ${path}`;
  if (issue.type === "strict_object" && issue.input === undefined) return `${path} is required`;
  if (issue.type === "custom" || issue.type.includes("check")) return `${path} ${issue.message}`;
  const expected = issue.expected ?? (issue.type.includes("integer") ? "a whole number" : issue.type);
  return `${path} must be ${expected}, but is ${issue.received}`;
}

/** Checks options once, at the edge, and fills in defaults. An error names the option, what is allowed and what came. */
export function parseOptions<S extends v.GenericSchema>(owner: string, schema: S, given: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, given ?? {}, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const unknown = issue.expected === "never" && issue.path?.length === 1 && "entries" in schema;
  const known = unknown ? ` The options are: ${Object.keys(schema.entries as object).join(", ") || "none"}.` : "";
  throw new OptionError(`${owner}: ${explain(issue)}.${known}`);
}

/** A whole number from `least` to `most`. */
export function wholeNumber(least: number, most = 2 ** 31 - 1): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A number from `least` to `most`, both allowed. */
export function numberBetween(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

/** A finite number above 0. */
export function positiveNumber(): v.GenericSchema<number> {
  return v.pipe(v.number(), v.finite(), v.gtValue(0));
}

/** A union whose error comes from the branch that `isFirst` picks, and so names the wrong field inside that branch. */
export function either<A extends v.GenericSchema, B extends v.GenericSchema>(
  isFirst: (given: unknown) => boolean,
  first: A,
  second: B,
): v.GenericSchema<v.InferInput<A | B>, v.InferOutput<A | B>> {
  const picked = v.lazy((given): A | B => (isFirst(given) ? first : second));
  // A JSON Schema needs both branches, and reads them as it does a plain union's.
  return Object.assign(picked as v.GenericSchema<v.InferInput<A | B>, v.InferOutput<A | B>>, {
    type: "union",
    options: [first, second],
  });
}

// What `train` and `inspect` say about a model.
import type { Description } from "@urdu-sa/core";
import { printGrid } from "./grid.js";
import type { AnyModel } from "./models.js";
import { percent } from "./terminal.js";

export function printClassCounts(counts: readonly (readonly [string, number])[], rows: number): Promise<void> {
  return printGrid([
    ["rows", "share", "class"],
    ...counts.map(([label, count]) => [count, percent(count / rows), label]),
  ]);
}

const isDescription = (value: unknown): value is Description =>
  typeof value === "object" && value !== null && "kind" in value;

/** The kinds in a recipe, each indented below the one that holds it. */
export function outline(value: unknown, depth = 0): string[] {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  if (isDescription(value)) return ["  ".repeat(depth) + value.kind, ...outline(value.options, depth + 1)];
  return Object.values(value).flatMap((child) => outline(child, depth));
}

/** The held-out scores, and what training had to say. */
export function describeScores(model: AnyModel): string[] {
  const score = (share?: number): string => (share === undefined ? "not measured" : percent(share));
  if (model.multiLabel) return [`Held-out macro-F1: ${score(model.heldOut?.macroF1)}`, ...model.info.notes];
  const { heldOutAccuracy, bundledAccuracy, notes } = model.info;
  return [
    `Held-out accuracy: ${score(heldOutAccuracy)}`,
    ...(bundledAccuracy === undefined ? [] : [`The bundled model on the same rows: ${percent(bundledAccuracy)}`]),
    ...notes,
  ];
}

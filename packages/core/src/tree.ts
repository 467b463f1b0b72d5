// Options and states are trees of plain data, whose leaves may be typed arrays or other learners and classifiers.
import { OptionError } from "./errors.js";

const MAX_DEPTH = 100;

export type Node = Record<string, unknown>;

/** Copies a tree, putting `replace(node)` in the place of each object for which that is not undefined. */
export function mapTree(tree: unknown, replace: (node: Node, path: string) => unknown, path = "", depth = 0): unknown {
  if (typeof tree !== "object" || tree === null) return tree;
  if (depth > MAX_DEPTH) throw new OptionError(`Options and models may nest at most ${MAX_DEPTH} levels deep.`);
  const child = (value: unknown, key: string | number): unknown =>
    typeof value === "object" ? mapTree(value, replace, path ? `${path}.${key}` : `${key}`, depth + 1) : value;
  if (Array.isArray(tree)) return tree.map(child);
  const replacement = replace(tree as Node, path);
  if (replacement !== undefined) return replacement;
  if (ArrayBuffer.isView(tree)) return tree;
  const prototype: unknown = Object.getPrototypeOf(tree);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    throw new OptionError(
      `${path || "The value"} is a ${tree.constructor.name}, but must be plain data or a typed array.`,
    );
  }
  const entries = Object.entries(tree).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, child(value, key)]));
}

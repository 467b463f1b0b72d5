import type { Description } from "@urdu-sa/core";
import { mapTree } from "@urdu-sa/core/internal";

/** A copy of a recipe in which `change` has been applied to each description, the innermost first. */
export function mapDescriptions(
  description: Description,
  change: (part: Description, path: string) => Description,
): Description {
  function visit(node: Record<string, unknown>, path: string): unknown {
    // Word vectors are large, so they are shared and not copied.
    if (ArrayBuffer.isView(node.values)) return node;
    if (typeof node.kind !== "string") return undefined;
    const options = mapTree(node.options, visit, path ? `${path}.options` : "options", path.split(".").length);
    return change({ ...node, options } as Description, path);
  }
  return mapTree(description, visit) as Description;
}

/** An option that is set to undefined counts as left out. */
export function withOptions(part: Description, options: object): Description {
  return { ...part, options: { ...part.options, ...options } };
}

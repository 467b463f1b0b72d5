// Brings descriptions and saved states back to life, from the kinds that the caller's plugins supply.
import type { Classifier, Description, Learner, Saved } from "./contracts.js";
import type { Kind } from "./define.js";
import { MissingPluginError, ModelFileError, OptionError } from "./errors.js";
import type { Input } from "./inputs.js";
import { type Node, mapTree } from "./tree.js";

/** Kinds and recipes to pass in `plugins`. There is no global registry. */
export interface Plugin {
  readonly kinds: readonly Kind[];
  /** Learners of raw text, by name. */
  readonly recipes?: Readonly<Record<string, () => Learner<readonly string[]>>>;
  /** The URL of a module that exports this as `plugin`. Worker threads import it; without it, its kinds run inline. */
  readonly module?: string;
  /** Whether a job with these kinds should go to a worker thread. Where it gives undefined, the job's size decides. */
  readonly wantsThread?: (kinds: readonly string[]) => Promise<boolean | undefined>;
}

/** Makes learners from descriptions, and classifiers from what they saved. */
export interface Catalog {
  learner<I extends Input>(description: Description): Learner<I>;
  classifier<I extends Input>(saved: Saved): Classifier<I>;
  /** Whether every kind in the description is here. */
  knows(description: Description): boolean;
}

const MAX_NESTING = 20;

/** Kinds that live in an optional package carry a prefix, so that an error can say what to import. */
function whereToFind(kind: string): string {
  return kind.startsWith("dl/")
    ? 'Install @urdu-sa/classifiers-dl, `import { plugin } from "@urdu-sa/classifiers-dl"`, and pass `plugins: [plugin]`.'
    : "Check its spelling, or import the plugin that defines it and pass that in `plugins`.";
}

/** A catalog of these plugins' kinds. No two may have the same name. */
export function createCatalog(plugins: readonly Plugin[]): Catalog {
  const kinds = new Map<string, Kind>();
  for (const kind of plugins.flatMap((plugin) => plugin.kinds)) {
    if ((kinds.get(kind.kind) ?? kind) !== kind) throw new OptionError(`Two plugins define the kind "${kind.kind}".`);
    kinds.set(kind.kind, kind);
  }

  function find(name: string, where = ""): Kind {
    const kind = kinds.get(name);
    if (!kind) throw new MissingPluginError(`${where}The kind "${name}" is unknown. ${whereToFind(name)}`);
    return kind;
  }

  function create(node: Node, path: string, depth: number): unknown {
    if (depth > MAX_NESTING) throw new OptionError(`A recipe may nest at most ${MAX_NESTING} learners deep.`);
    const where = path && `At ${path}: `;
    const { kind: name, version, options, ...others } = node;
    // Editors find a file's JSON Schema through "$schema".
    const stray = Object.keys(others).find((key) => key !== "$schema");
    if (typeof name !== "string" || stray) {
      const fault = typeof name === "string" ? `has "${stray}"` : 'has no "kind"';
      throw new OptionError(`${where}A description holds "kind", "version" and "options", but this one ${fault}.`);
    }
    const kind = find(name, where);
    if ((version ?? kind.version) !== kind.version) {
      throw new OptionError(`${where}"${name}" is at version ${kind.version}, but version ${version} was asked for.`);
    }
    const revive = (child: Node, at: string): unknown => ("kind" in child ? create(child, at, depth + 1) : undefined);
    const live = mapTree(options, revive, path ? `${path}.options` : "options");
    try {
      return kind.create(live);
    } catch (error) {
      throw error instanceof OptionError ? new OptionError(where + error.message) : error;
    }
  }

  function restore(saved: Saved): unknown {
    const kind = find(saved.$kind);
    if (saved.version !== kind.version) {
      throw new ModelFileError(
        `The model holds version ${saved.version} of "${kind.kind}", but this release reads version ${kind.version}.`,
      );
    }
    const revive = (node: Node): unknown => ("$kind" in node ? restore(node as unknown as Saved) : undefined);
    return kind.restore({ ...saved, state: mapTree(saved.state, revive) });
  }

  return {
    learner<I extends Input>(description: Description) {
      const made = create({ ...description }, "", 0) as Learner<I>;
      if (made.role !== "learner")
        throw new OptionError(`"${description.kind}" makes features, but a learner is needed.`);
      return made;
    },
    classifier: <I extends Input>(saved: Saved) => restore(saved) as Classifier<I>,
    knows: (description) => kindsIn(description).every((kind) => kinds.has(kind)),
  };
}

/** Every kind that a description names, itself included. */
export function kindsIn(description: Description): string[] {
  const names = new Set<string>();
  mapTree(description, (node) => void (typeof node.kind === "string" && names.add(node.kind)));
  return [...names];
}

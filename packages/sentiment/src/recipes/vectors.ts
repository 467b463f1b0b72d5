// Pretrained word vectors in recipes. Files are read here, before any job is made, so workers and checkpoints get the
// numbers and never a path.
import { type Description, type Plugin, wholeNumber } from "@urdu-sa/core";
import { either, kindsIn, parseOptions } from "@urdu-sa/core/internal";
import { type WordVectors, tokenIds } from "@urdu-sa/embeddings";
import { wordVectorsOption } from "@urdu-sa/embeddings/internal";
import * as v from "valibot";
import { BUILT_IN } from "../built-in.js";
import { mapDescriptions, withOptions } from "./descriptions.js";

const path = v.pipe(v.string(), v.nonEmpty());

/** A file of word vectors, alone or with the most words to read from it. */
export const vectorFileOption = either(
  (given) => typeof given === "object",
  v.strictObject({ file: path, limit: v.optional(wholeNumber(1)) }),
  path,
);

const isLoaded = (given: unknown): given is WordVectors => Object.hasOwn(Object(given), "values");

export const vectorsOption = either(isLoaded, wordVectorsOption(), vectorFileOption);

export type VectorSource = v.InferOutput<typeof vectorsOption>;

/** The file's name without its folder, which a model that is passed on should not give away. */
type Named = WordVectors & { readonly file?: string };

export async function readVectorSource(source: VectorSource, signal?: AbortSignal): Promise<Named> {
  if (isLoaded(source)) return source;
  const { file, limit } = typeof source === "string" ? { file: source, limit: undefined } : source;
  const { loadVectors } = await import("#vector-files");
  return { ...(await loadVectors(file, { limit, signal })), file: file.split(/[/\\]/).at(-1) };
}

/** The kinds whose option `vectors` holds word vectors, each with what it makes. */
function vectorKinds(plugins: readonly Plugin[]): Map<string, string> {
  const kinds = [...BUILT_IN, ...plugins].flatMap((plugin) => plugin.kinds);
  type Entries = { entries?: { vectors?: { wrapped?: { holds?: string } } } };
  const taking = kinds.filter(({ schema }) => (schema as Entries).entries?.vectors?.wrapped?.holds === "vectors");
  return new Map(taking.map(({ kind, makes }) => [kind, makes]));
}

/** The description with the content of each vector file that it names. A file that is named twice is read once. */
export async function readVectorFiles(
  description: Description,
  plugins: readonly Plugin[],
  signal?: AbortSignal,
): Promise<Description> {
  const kinds = vectorKinds(plugins);
  const named: [options: Record<string, unknown>, source: VectorSource][] = [];
  const copy = mapDescriptions(description, (part, at) => {
    const { vectors } = part.options ?? {};
    if (!kinds.has(part.kind) || vectors === undefined || isLoaded(vectors)) return part;
    const owner = `${at && `At ${at}: `}${part.kind}`;
    const options = { ...part.options };
    named.push([options, parseOptions(owner, v.object({ vectors: vectorFileOption }), { vectors }).vectors]);
    return { ...part, options };
  });
  const read = new Map<string, WordVectors>();
  for (const [options, source] of named) {
    const key = JSON.stringify(source);
    if (!read.has(key)) read.set(key, await readVectorSource(source, signal));
    options.vectors = read.get(key);
  }
  return copy;
}

/**
 * Gives the vectors to everything in a recipe that reads words, in place of those that it would train. Undefined if
 * nothing does.
 */
export function withVectors(
  description: Description,
  vectors: WordVectors,
  plugins: readonly Plugin[],
): Description | undefined {
  const kinds = vectorKinds(plugins);
  let changed = false;
  const given = (part: Description): Description => {
    changed = true;
    return withOptions(part, { vectors, word2vec: undefined, training: undefined });
  };
  // An ensemble's upper tiers read answers, not words.
  const start = (part: Description, path: string): Description =>
    kinds.has(part.kind) && !/\.(top|combiner)\b/.test(path) ? given(part) : part;
  // A word that no training row has may still have a vector.
  const open = (part: Description): Description =>
    part.kind === tokenIds.kind ? withOptions(part, { open: true }) : part;
  const result = mapDescriptions(description, (part) => {
    if (kinds.get(part.kind) === "featurizer") return given(part);
    const { features, learner } = (part.options ?? {}) as Record<string, Description | undefined>;
    if (!features || !learner || !kindsIn(features).includes(tokenIds.kind)) return part;
    return withOptions(part, { features: mapDescriptions(features, open), learner: mapDescriptions(learner, start) });
  });
  return changed ? result : undefined;
}

/** A recipe for a model's record. The model holds the vectors that it uses, so the record only says which they were. */
export function withoutVectorData(description: Description): Description {
  return mapDescriptions(description, (part) => {
    const vectors = part.options?.vectors;
    if (!v.is(wordVectorsOption(), vectors)) return part;
    const { file, words, dimensions } = vectors as Named;
    const note = file === undefined ? { words: words.length, dimensions } : { file, limit: words.length };
    return withOptions(part, { vectors: note });
  });
}

import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError, type Progress, numberBetween } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { fileError, readBytes, writeFileSafely } from "@urdu-sa/core/node";
import * as v from "valibot";
import { type Corpus, type CorpusFile, type CorpusPart, findCorpus } from "../corpora/catalog.js";
import { READERS } from "../corpora/readers.js";
import { splitCorpus } from "../corpora/split.js";
import type { Example } from "../labels/examples.js";
import { download, readPublished, sha256 } from "./corpus-files.js";

const folderName = v.optional(v.pipe(v.string(), v.nonEmpty()));
const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

const fetchOptions = v.strictObject({
  /** Where the corpus goes. The cache when left out. */
  folder: folderName,
  /** Where downloads are kept. */
  cache: folderName,
  /** A folder of the published files, to read in place of downloading. */
  from: folderName,
  /** Takes the place of the host in each pinned address. */
  mirror: v.optional(
    v.pipe(v.string(), v.check(isWebAddress, "must be an address that starts with http:// or https://")),
  ),
  /** Whether to replace files in `folder` that differ from the corpus. */
  force: v.optional(v.boolean(), false),
  /** How long a server may stay silent. */
  timeoutSeconds: v.optional(numberBetween(0.01, 3600), 60),
  signal: v.optional(v.instance(AbortSignal)),
  onProgress: v.optional(
    v.custom<(progress: Progress) => void>((given) => typeof given === "function", "must be a function"),
  ),
});

/** The options of `fetchCorpus`. */
export type FetchOptions = v.InferInput<typeof fetchOptions>;

/** A corpus, and where its files now are. */
export interface FetchedCorpus {
  readonly corpus: Corpus;
  /** `train.csv` and `test.csv`, or the files of a language resource. */
  readonly paths: readonly string[];
}

const PARTS: readonly CorpusPart[] = ["train", "test"];

/** The default cache, which is laid out like any folder of corpora. */
export const corpusCache = (): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "urdu-sa", "corpora");

async function intact(path: string, sum: string): Promise<Uint8Array | undefined> {
  const bytes = existsSync(path) ? await readBytes(path) : undefined;
  return bytes && sha256(bytes) === sum ? bytes : undefined;
}

async function store(path: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  if (await intact(path, sha256(bytes))) return;
  await mkdir(dirname(path), { recursive: true }).catch((cause) => Promise.reject(fileError("write", path, cause)));
  await writeFileSafely(path, bytes, { signal });
}

/** The parts are pinned byte for byte, so no library's choice of what to quote or escape may come into them. */
const csvLine = ({ text, label }: Example): string =>
  `${/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text},${label}\n`;

async function partFiles({ name, parts }: Corpus, files: readonly Uint8Array[]): Promise<Uint8Array[]> {
  if (!parts) return [];
  const split = await splitCorpus(await READERS[name](files));
  return PARTS.map((part) => {
    const bytes = Buffer.from(["text,label\n", ...split[part].map(csvLine)].join(""));
    if (sha256(bytes) === parts[part].sha256) return bytes;
    throw new InputError(
      `The ${part} part of ${name} came out as ${split[part].length} rows that are not the pinned ${parts[part].rows}.`,
    );
  });
}

/** Puts a corpus in a folder: its published files and, if it is labelled, `NAME/train.csv` and `NAME/test.csv`. */
export async function fetchCorpus(wanted: string | Corpus, given?: FetchOptions): Promise<FetchedCorpus> {
  const options = parseOptions("fetchCorpus", fetchOptions, given);
  const corpus = typeof wanted === "object" ? wanted : findCorpus(wanted);
  const { name, files, parts } = corpus;
  const { cache = corpusCache(), folder = cache, from, signal } = options;
  const made = parts ? PARTS.map((part) => ({ path: `${name}/${part}.csv`, sha256: parts[part].sha256 })) : [];
  const outputs = [...files, ...made].map((file) => ({ path: join(folder, file.path), sum: file.sha256 }));
  const fetched = { corpus, paths: outputs.slice(parts ? files.length : 0).map(({ path }) => path) };

  const present = await Promise.all(outputs.map(({ path, sum }) => intact(path, sum)));
  if (present.every(Boolean)) return fetched;
  const edited = outputs.find(({ path }, at) => !present[at] && existsSync(path));
  if (edited && !options.force && resolve(folder) !== resolve(cache)) {
    throw new InputError(`${edited.path} is there already, and differs from the corpus. Move it, or add --force.`);
  }

  async function obtain(file: CorpusFile): Promise<Uint8Array> {
    if (from !== undefined) return readPublished(file, from);
    const cached = join(cache, file.path);
    const bytes = (await intact(cached, file.sha256)) ?? (await download(file, options));
    await store(cached, bytes, signal);
    return bytes;
  }

  const contents: Uint8Array[] = [];
  for (const [at, file] of files.entries()) contents.push(present[at] ?? (await obtain(file)));
  options.onProgress?.({ stage: `Splitting ${name}`, done: 0, total: 0 });
  contents.push(...(await partFiles(corpus, contents)));
  for (const [at, { path }] of outputs.entries()) await store(path, contents[at], signal);
  return fetched;
}

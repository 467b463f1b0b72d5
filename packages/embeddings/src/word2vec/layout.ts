// Where everything lies in the memory that the training threads share. assembly/word2vec.ts imports these numbers.
import { InputError } from "@urdu-sa/core";
import type { Settings } from "./options.js";
import type { WordParts } from "./word-parts.js";

export const PAGE = 65_536;
export const NUMBERS_PER_LINE = 16;

const LINE = 64;
const COUNTERS = 4 * LINE;
const MAX_BYTES = 2 ** 32 - PAGE;
const MAX_THREADS = 64;
const ROUND_TOKENS = 32_768;
const MAX_BATCH = 64;
const MAX_BATCH_NOISE = 2000;
/** How many of a skip-gram window's pairs, on average, share one set of negatives. */
const PAIRS_SHARING_NOISE = 3;

export interface Layout {
  readonly cbow: number;
  readonly window: number;
  readonly negatives: number;
  /** The fewest noise words that an example draws. Together they weigh as much as `negatives` for each true pair. */
  readonly noiseDraws: number;
  readonly words: number;
  /** Cache lines in a row. */
  readonly lines: number;
  /** How many parts each row is cut into: one for each thread, or one in all when training is lock-free. */
  readonly slices: number;
  readonly threads: number;
  /** Tokens that are scored before any of them is applied. */
  readonly batch: number;
  readonly roundTokens: number;
  readonly maxTargets: number;
  readonly exampleBytes: number;
  /** A task's slice, and room to list the input rows of its widest example. */
  readonly taskBytes: number;
  readonly bytes: number;

  // Addresses.
  readonly claims: number;
  readonly tasks: number;
  readonly tokens: number;
  readonly examples: number;
  readonly scores: number;
  readonly noise: number;
  readonly partOffsets: number;
  readonly parts: number;
  /** Whole rows: the words, then the n-grams. */
  readonly inputs: number;
  /** Every word's first slice, then every word's second, so that a thread's reads do not run into another's lines. */
  readonly outputs: number;
}

const roundUp = (size: number, unit: number): number => Math.ceil(size / unit) * unit;

export function planLayout(parts: WordParts, settings: Settings, cores: number): Layout {
  const { window, negatives, dimensions, lockFree } = settings;
  const words = parts.offsets.length - 1;
  const lines = Math.ceil(dimensions / NUMBERS_PER_LINE);
  // A step lasts as long as its widest slice, so a thread that would not narrow that one is not started.
  const threads = Math.min(lockFree ? cores : Math.ceil(lines / Math.ceil(lines / cores)), MAX_THREADS);
  // A batch steps from stale scores, and overshoots if too much of its noise falls on one row.
  const batchNoise = Math.min(MAX_BATCH_NOISE, 1.5 * words);
  const batch = Math.min(MAX_BATCH, Math.ceil(batchNoise / ((window + 1) * negatives)));
  const roundTokens = ROUND_TOKENS * (lockFree ? threads : 1);
  const cbow = Number(settings.model === "cbow");
  const noiseDraws = negatives * (cbow ? 1 : Math.ceil((window + 1) / PAIRS_SHARING_NOISE));
  const maxTargets = roundUp(2 * window + noiseDraws, NUMBERS_PER_LINE);
  const exampleBytes = LINE + 8 * maxTargets + lines * LINE;
  const mostParts = parts.offsets.reduce((most, end, at) => Math.max(most, end - (parts.offsets[at - 1] ?? 0)));
  const taskBytes = LINE + roundUp(4 * 2 * window * mostParts, LINE);

  let bytes = COUNTERS;
  const reserve = (size: number): number => (bytes += roundUp(size, LINE)) - roundUp(size, LINE);
  const addresses = {
    claims: reserve(threads * LINE),
    tasks: reserve(threads * taskBytes),
    tokens: reserve(4 * (roundTokens + 2)) + 4,
    examples: reserve(threads * batch * exampleBytes),
    scores: reserve(2 * threads * batch * 4 * maxTargets),
    noise: reserve(8 * words),
    partOffsets: reserve(parts.offsets.byteLength),
    parts: reserve(parts.rows.byteLength),
    inputs: reserve((words + parts.ngrams.length) * lines * LINE),
    outputs: reserve(words * lines * LINE),
  };
  if (bytes > MAX_BYTES) {
    throw new InputError(
      `Training ${words} words of ${dimensions} dimensions needs ${(bytes / 2 ** 30).toFixed(1)} GB, but the limit is ` +
        "4 GB. Raise the minimum count, limit the words, or use fewer dimensions.",
    );
  }
  const shape = { cbow, window, negatives, noiseDraws, words, lines, slices: lockFree ? 1 : threads, threads, batch };
  return { ...shape, roundTokens, maxTargets, exampleBytes, taskBytes, bytes, ...addresses };
}

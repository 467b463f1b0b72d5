// Word and character n-grams as sparse rows: counts or TF-IDF, by vocabulary or by hashing.
import { type SparseMatrix, type Texts, createPacer, defineFeaturizer, once, range } from "@urdu-sa/core";
import cueLists from "../../data/cues.txt?raw";
import polarityLists from "../../data/polarity.txt?raw";
import { Columns, type NgramState, activeBlocks, rarityOf, worthTable } from "./columns.js";
import { BLOCK_NAMES, blockOf } from "./feature-keys.js";
import { Scorer } from "./scorer.js";
import { type Cues, type Settings, ngramOptions } from "./settings.js";
import { type Placement, Tally } from "./tally.js";
import { parseWordLists } from "./word-lists.js";

const ROWS_A_TURN = 256;
/** Among fewer texts than this, a feature that occurs once is too much of the evidence to drop. */
const FEW_TEXTS = 500;
const COMMON_WORDS = 30_000;

type Pacer = () => Promise<void>;

async function inTurns(rows: number, pace: Pacer, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < rows; from += ROWS_A_TURN) {
    if (from > 0) await pace();
    work(from, Math.min(rows, from + ROWS_A_TURN));
  }
}

async function tallyOf(texts: Texts, settings: Settings, pace: Pacer): Promise<Tally> {
  const tally = new Tally(settings);
  await inTurns(texts.length, pace, (from, to) => {
    for (let row = from; row < to; row++) tally.add(texts[row]);
  });
  return tally;
}

async function matrixOf(
  tally: Tally,
  rows: number,
  placement: Placement,
  state: NgramState,
  pace: Pacer,
): Promise<SparseMatrix> {
  const builder = tally.matrix(placement, state);
  await inTurns(rows, pace, (from, to) => builder.fill(from, to));
  return builder.finish();
}

function placeByLookUp({ features }: Tally, known: Columns): Placement {
  const keys = features.keys.subarray(0, features.size);
  const columns = keys.map((key) => known.find(key));
  return { columns, worths: new Float32Array(keys.length).map((_, at) => known.worth(keys[at], columns[at])) };
}

/** Gives the features that are common enough a column each, block by block. */
function chooseColumns(
  keys: Int32Array,
  counts: Int32Array,
  rows: number,
  settings: Settings,
): { columns: Int32Array; sizes: Int32Array } {
  const { maxFeatures = Infinity } = settings;
  const minCount = settings.minCount === "auto" ? (rows < FEW_TEXTS ? 1 : 2) : settings.minCount;
  const columns = counts.map((count) => (count >= minCount ? 0 : -1));
  if (keys.length > maxFeatures) {
    for (const feature of range(keys.length)
      .sort((a, b) => counts[b] - counts[a] || a - b)
      .subarray(maxFeatures))
      columns[feature] = -1;
  }
  const sizes = new Int32Array(BLOCK_NAMES.length);
  for (let feature = 0; feature < keys.length; feature++)
    if (columns[feature] === 0) columns[feature] = sizes[blockOf(keys[feature])]++;
  const starts = sizes.map((_, block) => sizes.subarray(0, block).reduce((sum, size) => sum + size, 0));
  for (let feature = 0; feature < keys.length; feature++)
    if (columns[feature] >= 0) columns[feature] += starts[blockOf(keys[feature])];
  return { columns, sizes };
}

function blocksOf(settings: Settings, sizeOf: (block: number) => number): NgramState["blocks"] {
  let end = 0;
  return activeBlocks(settings).map((block) => ({ name: BLOCK_NAMES[block], start: end, end: (end += sizeOf(block)) }));
}

type Learnt = { state: NgramState; placement: Placement };

function learnVocabulary(tally: Tally, counts: Int32Array, rows: number, base: NgramState): Learnt {
  const seen = tally.features.keys.subarray(0, counts.length);
  const { columns, sizes } = chooseColumns(seen, counts, rows, base.settings);
  const blocks = blocksOf(base.settings, (block) => sizes[block]);
  const keys = new Int32Array(blocks[blocks.length - 1].end);
  const rarities = new Uint8Array(keys.length);
  const rarityByCount = new Uint8Array(rows + 1).map((_, count) => rarityOf(count, rows));
  const table = worthTable(base.settings);
  const worths = new Float32Array(seen.length);
  for (let feature = 0; feature < seen.length; feature++) {
    const column = columns[feature];
    const rarity = column < 0 ? base.unseenRarity : rarityByCount[counts[feature]];
    worths[feature] = table[(blockOf(seen[feature]) << 8) | rarity];
    if (column < 0) continue;
    keys[column] = seen[feature];
    rarities[column] = rarity;
  }
  return { state: { ...base, keys, rarities, blocks }, placement: { columns, worths } };
}

function learnBuckets(tally: Tally, counts: Int32Array, rows: number, base: NgramState, buckets: number): Learnt {
  const blocks = blocksOf(base.settings, () => buckets);
  const state = { ...base, blocks, rarities: new Uint8Array(blocks.length * buckets) };
  const columns = new Columns(state);
  const totals = new Int32Array(state.rarities.length);
  counts.forEach((count, feature) => (totals[columns.find(tally.features.keys[feature])] += count));
  totals.forEach((total, column) => (state.rarities[column] = rarityOf(Math.min(rows, Math.max(1, total)), rows)));
  return { state, placement: placeByLookUp(tally, columns) };
}

export const ngrams = defineFeaturizer({
  kind: "ngrams",
  options: ngramOptions,
  accepts: ["text"],
  produces: "sparse",
  async fit(texts: Texts, options, { signal }) {
    const pace = createPacer(signal);
    const rows = texts.length;
    const classes = { ...options.classes, ...(options.polarity && parseWordLists(polarityLists)) };
    const settings = { ...options, classes, cues: parseWordLists(cueLists) as unknown as Cues };
    const tally = await tallyOf(texts, settings, pace);
    const counts = new Int32Array(tally.features.size);
    const lastRow = new Int32Array(counts.length).fill(-1);
    await inTurns(rows, pace, (from, to) => tally.countTexts(from, to, counts, lastRow));
    const base: NgramState = {
      ...{ settings, keys: new Int32Array(), rarities: new Uint8Array(), blocks: [] },
      unseenRarity: rarityOf(1, rows),
      commonWords: tally.commonWords(COMMON_WORDS).join(" "),
    };
    const { state, placement } = settings.buckets
      ? learnBuckets(tally, counts, rows, base, settings.buckets)
      : learnVocabulary(tally, counts, rows, base);
    return { state, outputs: await matrixOf(tally, rows, placement, state, pace) };
  },
  transform(state: NgramState) {
    const columns = once(() => new Columns(state));
    return {
      async apply(texts: Texts) {
        const pace = createPacer();
        const tally = await tallyOf(texts, state.settings, pace);
        return matrixOf(tally, texts.length, placeByLookUp(tally, columns()), state, pace);
      },
      fuse:
        state.settings.norm === "words"
          ? (model) => {
              const scorer = new Scorer(state, columns(), model);
              return (texts: Texts) => scorer.scores(texts);
            }
          : undefined,
    };
  },
});

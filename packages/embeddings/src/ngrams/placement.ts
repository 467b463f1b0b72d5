// Gives a tally's features their columns: learnt from how many texts hold each, or looked up.
import { range } from "@urdu-sa/core";
import { Columns, type NgramState, activeBlocks, rarityOf, worthAt, worthTable } from "./columns.js";
import { BLOCK_NAMES, blockOf } from "./feature-keys.js";
import type { Settings } from "./settings.js";
import type { Tally } from "./tally.js";

/** Among fewer texts than this, a feature that occurs once is too much of the evidence to drop. */
const FEW_TEXTS = 500;

/** For each of a tally's features, its column or -1, and the worth of one occurrence. */
export interface Placement {
  readonly columns: Int32Array;
  readonly worths: Float32Array;
}

export function placeByLookUp({ features }: Tally, known: Columns): Placement {
  const keys = features.keys.subarray(0, features.size);
  const columns = new Int32Array(keys.length);
  known.findAll(keys, columns);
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
    const commonest = range(keys.length).sort((a, b) => counts[b] - counts[a] || a - b);
    for (const feature of commonest.subarray(maxFeatures)) columns[feature] = -1;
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

export function learnVocabulary(tally: Tally, counts: Int32Array, rows: number, base: NgramState): Learnt {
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
    worths[feature] = table[worthAt(blockOf(seen[feature]), rarity)];
    if (column < 0) continue;
    keys[column] = seen[feature];
    rarities[column] = rarity;
  }
  return { state: { ...base, keys, rarities, blocks }, placement: { columns, worths } };
}

export function learnBuckets(
  tally: Tally,
  counts: Int32Array,
  rows: number,
  base: NgramState,
  buckets: number,
): Learnt {
  const blocks = blocksOf(base.settings, () => buckets);
  const state = { ...base, blocks, rarities: new Uint8Array(blocks.length * buckets) };
  const { columns } = placeByLookUp(tally, new Columns(state));
  const totals = new Int32Array(state.rarities.length);
  counts.forEach((count, feature) => (totals[columns[feature]] += count));
  totals.forEach((total, column) => (state.rarities[column] = rarityOf(Math.min(rows, Math.max(1, total)), rows)));
  return { state, placement: placeByLookUp(tally, new Columns(state)) };
}

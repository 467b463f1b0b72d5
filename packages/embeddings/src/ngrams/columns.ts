// Which features have a column, and what one occurrence of each is worth.
import type { ColumnBlock } from "@urdu-sa/core";
import { BLOCK_NAMES, blockOf } from "./feature-keys.js";
import { KeyIndex } from "./key-index.js";
import type { Settings } from "./settings.js";

/** What `ngrams` learns. */
export interface NgramState {
  readonly settings: Settings;
  /** Each column's feature. Empty when features are hashed. */
  readonly keys: Int32Array;
  /** Each column's rarity, in steps of `1 / RARITY_STEPS`: its inverse document frequency less 1. */
  readonly rarities: Uint8Array;
  /** The rarity of a feature that has no column. */
  readonly unseenRarity: number;
  readonly blocks: readonly ColumnBlock[];
  /** The commonest words, joined by spaces, which a predictor analyses before its first text. */
  readonly commonWords: string;
}

const RARITY_STEPS = 16;

export function rarityOf(textsWithIt: number, texts: number): number {
  return Math.min(255, Math.round(RARITY_STEPS * Math.log((1 + texts) / (1 + textsWithIt))));
}

export const worthAt = (block: number, rarity: number): number => (block << 8) | rarity;

/** The worth of one occurrence, at `worthAt`. */
export function worthTable({ weights, idf }: Settings): Float32Array {
  return new Float32Array(256 * BLOCK_NAMES.length).map(
    (_, at) => weights[BLOCK_NAMES[at >> 8]] * (idf ? 1 + (at & 255) / RARITY_STEPS : 1),
  );
}

export function activeBlocks({ words, characters, sounds, negation, classes, emotions, style }: Settings): number[] {
  const active = [words || negation !== false, characters, sounds, emotions || Object.keys(classes).length > 0, style];
  return BLOCK_NAMES.map((_, block) => block).filter((block) => active[block]);
}

export class Columns {
  private readonly index: KeyIndex;
  private readonly buckets: number;
  private readonly starts: Int32Array;
  private readonly worths: Float32Array;
  /** The rarity of an unknown feature, and then each column's. */
  private readonly rarities: Uint8Array;

  constructor(state: NgramState) {
    this.rarities = new Uint8Array(state.rarities.length + 1);
    this.rarities[0] = state.unseenRarity;
    this.rarities.set(state.rarities, 1);
    this.index = KeyIndex.of(state.keys);
    this.buckets = state.settings.buckets ?? 0;
    this.starts = Int32Array.from(BLOCK_NAMES, (name) => state.blocks.find((block) => block.name === name)?.start ?? 0);
    this.worths = worthTable(state.settings);
  }

  /** Writes each feature's column, or -1. */
  findAll(keys: Int32Array, columns: Int32Array): void {
    if (!this.buckets) return this.index.findAll(keys, columns);
    for (let at = 0; at < keys.length; at++)
      columns[at] = this.starts[blockOf(keys[at])] + ((keys[at] >>> 3) % this.buckets);
  }

  worth(key: number, column: number): number {
    return this.worths[worthAt(blockOf(key), this.rarities[column + 1])];
  }
}

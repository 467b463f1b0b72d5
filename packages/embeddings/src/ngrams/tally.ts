// Reads a batch of texts once, numbering every feature that it meets.
import type { Texts } from "@urdu-sa/core";
import { type Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";
import { KeyIndex } from "./key-index.js";
import type { Lists } from "./lists.js";
import { TextReader } from "./reader.js";
import type { Settings } from "./settings.js";

const LONGEST_SAVED_WORD = 12;
/** A guess at how many new features a text brings, which spares the index most of its growing. */
const FEATURES_A_TEXT = 32;
const MOST_EXPECTED = 2 ** 20;

export class Tally {
  readonly features: KeyIndex;
  /** Each word's features. */
  readonly wordFeatures: Lists;
  /** Each text's words, context features and style features. */
  readonly textWords: Lists;
  readonly textFeatures: Lists;
  readonly textStyles: Lists;

  private readonly spellings: string[] = [];
  private readonly reader: TextReader;

  constructor(
    readonly settings: Settings,
    texts: number,
  ) {
    this.features = new KeyIndex(Math.min(FEATURES_A_TEXT * (texts + 1), MOST_EXPECTED));
    const reader = (this.reader = new TextReader(settings, undefined, (scanner, token) => this.spell(scanner, token)));
    this.wordFeatures = reader.vocabulary.features;
    this.textWords = reader.words;
    this.textFeatures = reader.context;
    this.textStyles = reader.style;
  }

  add(texts: Texts, from: number, to: number): void {
    const keyed = [this.wordFeatures, this.textFeatures, this.textStyles];
    const starts = keyed.map(({ size }) => size);
    for (let row = from; row < to; row++) this.reader.read(texts[row]);
    keyed.forEach(({ items, size }, at) => this.features.addAll(items.subarray(starts[at], size)));
  }

  private spell({ kinds, codes, codeOffsets }: Scanner, token: number): void {
    // Only plain words are saved with the model: never an address, a number or a mention.
    const plain = kinds[token] <= TokenCode.latin && codeOffsets[token + 1] - codeOffsets[token] <= LONGEST_SAVED_WORD;
    let spelling = "";
    for (let at = codeOffsets[token]; plain && at < codeOffsets[token + 1]; at++)
      spelling += String.fromCharCode(codes[at]);
    this.spellings.push(spelling);
  }

  /** Words by how many texts hold them, leaving out those that only one does. */
  commonWords(limit: number): string[] {
    const counts = new Int32Array(this.wordFeatures.count);
    const { items, size } = this.textWords;
    for (let at = 0; at < size; at++) counts[items[at]]++;
    const words = counts.map((_, word) => word).filter((word) => counts[word] > 1 && this.spellings[word] !== "");
    return Array.from(
      words.sort((a, b) => counts[b] - counts[a] || a - b).subarray(0, limit),
      (word) => this.spellings[word],
    );
  }

  /** Adds 1 to the count of each feature of each row in the range. `lastRow` starts filled with -1. */
  countTexts(from: number, to: number, counts: Int32Array, lastRow: Int32Array): void {
    const { textWords, textFeatures, wordFeatures } = this;
    for (let row = from; row < to; row++) {
      countList(this.textStyles, row, row, counts, lastRow);
      countList(textFeatures, row, row, counts, lastRow);
      const end = textWords.offsets[row + 1];
      for (let at = textWords.offsets[row]; at < end; at++)
        countList(wordFeatures, textWords.items[at], row, counts, lastRow);
    }
  }
}

function countList(
  { offsets, items }: Lists,
  list: number,
  row: number,
  counts: Int32Array,
  lastRow: Int32Array,
): void {
  const end = offsets[list + 1];
  for (let at = offsets[list]; at < end; at++) {
    const feature = items[at];
    counts[feature] += +(lastRow[feature] !== row);
    lastRow[feature] = row;
  }
}

// Reads a batch of texts once, numbering every feature that it meets.
import { type Scanner, TokenCode } from "@urdu-sa/urdu-text";
import type { FeatureList } from "./feature-keys.js";
import { KeyIndex } from "./key-index.js";
import { Lists } from "./lists.js";
import { TextReader, damp } from "./reader.js";
import type { Settings } from "./settings.js";

const LONGEST_SAVED_WORD = 12;
/** A guess at how many new features a text brings, which spares the index most of its growing. */
const FEATURES_A_TEXT = 32;
const MOST_EXPECTED = 2 ** 20;

export class Tally {
  readonly features: KeyIndex;
  /** Each word's features. */
  readonly wordFeatures = new Lists();
  /** Each text's words, context features and style features. */
  readonly textWords = new Lists();
  readonly textFeatures = new Lists();
  readonly textStyles = new Lists();

  private readonly spellings: string[] = [];
  private readonly reader: TextReader;

  constructor(
    readonly settings: Settings,
    texts: number,
  ) {
    this.features = new KeyIndex(Math.min(FEATURES_A_TEXT * (texts + 1), MOST_EXPECTED));
    this.reader = new TextReader(settings, this);
  }

  addWord(_word: number, features: FeatureList, { kinds, codes, codeOffsets }: Scanner, token: number): void {
    this.addFeatures(this.wordFeatures, features);
    // Only plain words are saved with the model: never an address, a number or a mention.
    const plain = kinds[token] <= TokenCode.latin && codeOffsets[token + 1] - codeOffsets[token] <= LONGEST_SAVED_WORD;
    let spelling = "";
    for (let at = codeOffsets[token]; plain && at < codeOffsets[token + 1]; at++)
      spelling += String.fromCharCode(codes[at]);
    this.spellings.push(spelling);
  }

  add(text: string): void {
    const { reader, textWords, settings } = this;
    reader.read(text);
    this.addFeatures(this.textFeatures, reader.context);
    this.addFeatures(this.textStyles, reader.style);
    const start = textWords.open(reader.wordCount);
    const repeats = settings.norm === "words" ? settings.repeats : "count";
    for (let at = 0; at < reader.wordCount; at++) {
      textWords.items[start + at] = reader.words[at];
      textWords.amounts[start + at] = damp(reader.amounts[at], repeats);
    }
  }

  private addFeatures(lists: Lists, { size, keys, amounts }: FeatureList): void {
    const start = lists.open(size);
    const { features } = this;
    features.findAll(keys, size, lists.items, start);
    for (let at = 0; at < size; at++) {
      if (lists.items[start + at] < 0) lists.items[start + at] = features.add(keys[at]);
      lists.amounts[start + at] = amounts[at];
    }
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

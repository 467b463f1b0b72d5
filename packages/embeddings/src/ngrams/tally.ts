// Reads a batch of texts once, numbering every feature that it meets, and builds the batch's matrix from that.
import { InputError, type SparseMatrix } from "@urdu-sa/core";
import { type Scanner, TokenCode } from "@urdu-sa/urdu-text";
import type { NgramState } from "./columns.js";
import type { FeatureList } from "./feature-keys.js";
import { KeyIndex, withRoom } from "./key-index.js";
import { TextReader, damp } from "./reader.js";
import type { Settings } from "./settings.js";

const LONGEST_SAVED_WORD = 12;

/** Lists of numbers, each with an amount, laid end to end. */
class Lists {
  count = 0;
  size = 0;
  offsets = new Int32Array(1024);
  items = new Int32Array(4096);
  amounts = new Float32Array(4096);

  /** Adds a list, for the caller to fill from the returned position. */
  open(length: number): number {
    const start = this.size;
    this.size += length;
    this.items = withRoom(this.items, this.size);
    this.amounts = withRoom(this.amounts, this.size);
    this.offsets = withRoom(this.offsets, this.count + 2);
    this.offsets[++this.count] = this.size;
    return start;
  }
}

/** For each of a tally's features, its column or -1, and the worth of one occurrence. */
export interface Placement {
  readonly columns: Int32Array;
  readonly worths: Float32Array;
}

export class Tally {
  readonly features = new KeyIndex(1 << 14);

  private readonly spellings: string[] = [];
  private readonly reader: TextReader;
  private readonly wordFeatures = new Lists();
  private readonly textWords = new Lists();
  private readonly textFeatures = new Lists();
  private readonly textStyles = new Lists();

  constructor(private readonly settings: Settings) {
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
    for (let at = 0; at < size; at++) {
      lists.items[start + at] = features.add(keys[at]);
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

  /** Starts the matrix. Call `fill` on consecutive ranges of rows, and then `finish`. */
  matrix(placement: Placement, shape: Pick<NgramState, "rarities" | "blocks">): MatrixBuilder {
    return new MatrixBuilder(
      this.settings,
      place(this.wordFeatures, placement),
      this.textWords,
      place(this.textFeatures, placement),
      place(this.textStyles, placement),
      shape,
    );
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

interface PlacedLists {
  readonly offsets: Int32Array;
  readonly columns: Int32Array;
  readonly amounts: Float32Array;
  readonly worths: Float32Array;
  /** Each list's squared norm, features without a column included. */
  readonly squares: Float64Array;
}

function place(lists: Lists, placement: Placement): PlacedLists {
  const offsets = new Int32Array(lists.count + 1);
  const columns = new Int32Array(lists.size);
  const amounts = new Float32Array(lists.size);
  const worths = new Float32Array(lists.size);
  const squares = new Float64Array(lists.count);
  for (let list = 0, kept = 0; list < lists.count; list++) {
    for (let at = lists.offsets[list]; at < lists.offsets[list + 1]; at++) {
      const feature = lists.items[at];
      const value = lists.amounts[at] * placement.worths[feature];
      squares[list] += value * value;
      if (placement.columns[feature] < 0) continue;
      columns[kept] = placement.columns[feature];
      worths[kept] = placement.worths[feature];
      amounts[kept++] = lists.amounts[at];
    }
    offsets[list + 1] = kept;
  }
  return { offsets, columns, amounts, worths, squares };
}

export class MatrixBuilder {
  private size = 0;
  private readonly offsets: Int32Array;
  private readonly indices: Int32Array;
  private readonly values: Float32Array;
  /** Where each column was last written, plus 1. */
  private readonly places: Int32Array;
  private readonly worths: Float32Array;

  constructor(
    private readonly settings: Settings,
    private readonly words: PlacedLists,
    private readonly textWords: Lists,
    private readonly context: PlacedLists,
    private readonly styles: PlacedLists,
    private readonly shape: Pick<NgramState, "rarities" | "blocks">,
  ) {
    let most = context.offsets[textWords.count] + styles.offsets[textWords.count];
    for (let at = 0; at < textWords.size; at++)
      most += words.offsets[textWords.items[at] + 1] - words.offsets[textWords.items[at]];
    if (most >= 2 ** 31) throw new InputError(`The texts have ${most} features in all, but the limit is 2 billion.`);
    this.offsets = new Int32Array(textWords.count + 1);
    this.indices = new Int32Array(most);
    this.values = new Float32Array(most);
    this.places = new Int32Array(shape.rarities.length);
    this.worths = new Float32Array(shape.rarities.length);
    for (const { columns, worths, offsets } of [words, context, styles]) {
      for (let at = 0; at < offsets[offsets.length - 1]; at++) this.worths[columns[at]] = worths[at];
    }
  }

  fill(from: number, to: number): void {
    const { textWords, words, context, indices, values, worths } = this;
    const { norm, repeats } = this.settings;
    for (let row = from; row < to; row++) {
      const start = this.size;
      let square = context.squares[row];
      this.append(context, row, 1, start);
      for (let at = textWords.offsets[row]; at < textWords.offsets[row + 1]; at++) {
        const amount = textWords.amounts[at];
        square += amount * amount * words.squares[textWords.items[at]];
        this.append(words, textWords.items[at], amount, start);
      }
      const end = this.size;
      if (norm !== "words") {
        square = 0;
        for (let at = start; at < end; at++)
          square += ((values[at] = damp(values[at], repeats)) * worths[indices[at]]) ** 2;
      }
      const scale = norm === "none" || square === 0 ? 1 : 1 / Math.sqrt(square);
      this.append(this.styles, row, 1 / scale, start);
      this.offsets[row + 1] = this.size;
      for (let at = start; at < this.size; at++) values[at] *= scale * worths[indices[at]];
    }
  }

  finish(): SparseMatrix {
    const { offsets, size, shape } = this;
    const entries = { indices: this.indices.subarray(0, size), values: this.values.subarray(0, size) };
    return {
      type: "sparse",
      rows: offsets.length - 1,
      columns: shape.rarities.length,
      offsets,
      ...entries,
      blocks: shape.blocks,
    };
  }

  private append({ offsets, columns, amounts }: PlacedLists, list: number, factor: number, rowStart: number): void {
    const { indices, values, places } = this;
    let { size } = this;
    const end = offsets[list + 1];
    for (let at = offsets[list]; at < end; at++) {
      const column = columns[at];
      if (places[column] > rowStart) values[places[column] - 1] += factor * amounts[at];
      else {
        indices[size] = column;
        values[size] = factor * amounts[at];
        places[column] = ++size;
      }
    }
    this.size = size;
  }
}

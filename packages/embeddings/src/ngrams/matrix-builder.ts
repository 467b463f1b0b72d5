// Builds a tally's sparse rows, each from its words' features and its context's.
import { InputError, type SparseMatrix } from "@urdu-sa/core";
import type { NgramState } from "./columns.js";
import type { Lists } from "./lists.js";
import type { Placement } from "./placement.js";
import { damp } from "./reader.js";
import type { Settings } from "./settings.js";
import type { Tally } from "./tally.js";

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

/** Call `fill` on consecutive ranges of rows, and then `finish`. */
export class MatrixBuilder {
  private size = 0;
  private readonly offsets: Int32Array;
  private readonly indices: Int32Array;
  private readonly values: Float32Array;
  /** Where each column was last written, plus 1. */
  private readonly places: Int32Array;
  private readonly worths: Float32Array;
  private readonly settings: Settings;
  private readonly textWords: Lists;
  private readonly words: PlacedLists;
  private readonly context: PlacedLists;
  private readonly styles: PlacedLists;

  constructor(
    tally: Tally,
    placement: Placement,
    private readonly shape: NgramState,
  ) {
    this.settings = tally.settings;
    const textWords = (this.textWords = tally.textWords);
    const words = (this.words = place(tally.wordFeatures, placement));
    const context = (this.context = place(tally.textFeatures, placement));
    const styles = (this.styles = place(tally.textStyles, placement));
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

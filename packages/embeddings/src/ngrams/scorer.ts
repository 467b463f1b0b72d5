// Text straight to a linear model's scores. A word's features are summed once, so a known word costs one look-up.
// Texts are read a few at a time and their features looked up together, so that the waits for memory overlap.
import { type DenseMatrix, type LinearModel, type Texts, zeros } from "@urdu-sa/core";
import type { NgramState } from "./columns.js";
import { withRoom } from "./key-index.js";
import type { Lists } from "./lists.js";
import { TextReader } from "./reader.js";
import { WeightTable } from "./weight-table.js";

/** When a scorer has met this many words, it forgets them and starts again. */
const MOST_WORDS = 200_000;
/** A batch this large, or this many calls, shows that preparing will pay. */
const LARGE_BATCH = 1000;
const MANY_CALLS = 10;
const TEXTS_AT_ONCE = 64;
/** Few enough that their rows are still in the cache when they are summed. */
const FEATURES_AT_ONCE = 1024;

/**
 * What texts hold besides plain words. Code that was compiled without having met these is thrown away at the first real
 * text, and compiled again.
 */
const ODDITIES =
  " Not, not bad!!! lekin acha nahi. It's 12, 3.5 Rs 100 :) @ali #Fine www.a.pk/b a.b (ok) 😀👍🏽 ❤️ sooo اَچھا نہیں، لیکن ۓ۔ ४ ж ?";
const REHEARSALS = 32;

/**
 * Writes each list's squared norm and then its sum for each output, from `out[start]` on. Its items number the rows,
 * which hold the same. Outputs go three at a time, so up to two more numbers are read and written.
 */
function addUp(
  lists: Lists,
  rows: Float32Array,
  stride: number,
  outputs: number,
  out: Float32Array,
  start: number,
): void {
  const { count, offsets, items, amounts } = lists;
  for (let list = 0; list < count; list++, start += outputs + 1) {
    const end = offsets[list + 1];
    for (let output = 1; output <= outputs; output += 3) {
      let square = 0;
      let first = 0;
      let second = 0;
      let third = 0;
      for (let at = offsets[list]; at < end; at++) {
        const row = Math.imul(items[at], stride);
        const amount = amounts[at];
        square += amount * amount * rows[row];
        first += amount * rows[row + output];
        second += amount * rows[row + output + 1];
        third += amount * rows[row + output + 2];
      }
      out[start] = square;
      out[start + output] = first;
      out[start + output + 1] = second;
      out[start + output + 2] = third;
    }
  }
  lists.clear();
}

export class Scorer {
  private readonly reader: TextReader;
  private readonly table: WeightTable;
  private readonly bias: Float64Array;
  private readonly commonWords: string;
  private wordSums: Float32Array;
  /** The sums of the texts in hand: of their words, then of their contexts, then of their styles. */
  private readonly textSums: Float32Array;
  private prepared = false;
  private calls = 0;

  constructor(state: NgramState, model: LinearModel) {
    const width = model.bias.length + 1;
    const expected = 1024 + (state.commonWords.length >> 2);
    this.table = new WeightTable(state, model);
    this.bias = model.bias;
    this.commonWords = state.commonWords;
    this.wordSums = new Float32Array(expected * width);
    this.textSums = new Float32Array(3 * TEXTS_AT_ONCE * width + 2);
    this.reader = new TextReader(state.settings, expected);
  }

  /** Sums the commonest words ahead of the texts that hold them. Answers are the same without it. */
  prepare(): void {
    if (this.prepared) return;
    this.prepared = true;
    const texts = this.commonWords.match(/(?:\S+ ?){1,16}/g) ?? [];
    this.scores(texts.map((text, at) => (at < REHEARSALS ? text + ODDITIES : text)));
  }

  scores(texts: Texts): DenseMatrix {
    if (texts.length >= LARGE_BATCH || ++this.calls === MANY_CALLS) this.prepare();
    const scores = zeros(texts.length, this.bias.length);
    for (let row = 0; row < texts.length;) {
      const count = this.readSome(texts, row);
      this.sum(count);
      this.combine(count, scores.values, row * scores.columns);
      row += count;
    }
    return scores;
  }

  private readSome(texts: Texts, from: number): number {
    const { reader } = this;
    const { vocabulary, context } = reader;
    if (vocabulary.index.size > MOST_WORDS) vocabulary.index.clear();
    const most = Math.min(TEXTS_AT_ONCE, texts.length - from);
    let count = 0;
    while (count < most && context.size + vocabulary.features.size < FEATURES_AT_ONCE)
      reader.read(texts[from + count++]);
    return count;
  }

  private sum(count: number): void {
    const { vocabulary, words, context, style } = this.reader;
    const { textSums } = this;
    const width = this.bias.length + 1;
    const known = vocabulary.index.size;
    if (known * width + 2 > this.wordSums.length) this.wordSums = withRoom(this.wordSums, known * width + 2);
    this.sumFeatures(vocabulary.features, this.wordSums, (known - vocabulary.features.count) * width);
    addUp(words, this.wordSums, width, width - 1, textSums, 0);
    this.sumFeatures(context, textSums, count * width);
    this.sumFeatures(style, textSums, 2 * count * width);
  }

  private sumFeatures(features: Lists, out: Float32Array, start: number): void {
    const { table } = this;
    table.locate(features.items, features.size);
    addUp(features, table.rows, table.stride, this.bias.length, out, start);
  }

  private combine(count: number, out: Float64Array, start: number): void {
    const { textSums, bias } = this;
    const part = count * (bias.length + 1);
    for (let at = 0; at < part; at++) {
      const square = textSums[at] + textSums[part + at];
      const scale = square === 0 ? 1 : 1 / Math.sqrt(square);
      for (let output = 0; output < bias.length; output++) {
        at++;
        out[start++] = bias[output] + (textSums[at] + textSums[part + at]) * scale + textSums[2 * part + at];
      }
    }
  }
}

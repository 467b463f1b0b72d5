// Text straight to a linear model's scores. A word's features are summed once, so a known word costs one look-up.
import { type DenseMatrix, type LinearModel, type Texts, zeros } from "@urdu-sa/core";
import type { Columns, NgramState } from "./columns.js";
import type { FeatureList } from "./feature-keys.js";
import { withRoom } from "./key-index.js";
import { TextReader, damp } from "./reader.js";

/** When a scorer has met this many words, it forgets them and starts again. */
const MOST_WORDS = 200_000;
const LARGE_BATCH = 1000;

export class Scorer {
  private readonly reader: TextReader;
  private readonly outputs: number;
  private readonly weights: Float32Array;
  private readonly bias: Float64Array;
  /** For each word: its sum for each output, then its squared norm. */
  private sums: Float32Array;
  private found = new Int32Array(256);
  private values = new Float32Array(256);
  private prepared = false;
  private readonly total: Float64Array;

  constructor(
    private readonly state: NgramState,
    private readonly columns: Columns,
    model: LinearModel,
  ) {
    this.outputs = model.bias.length;
    this.weights = model.weights;
    this.bias = model.bias;
    this.total = new Float64Array(this.outputs + 1);
    const expected = 1024 + (state.commonWords.length >> 2);
    this.sums = new Float32Array(expected * (this.outputs + 1));
    this.reader = new TextReader(state.settings, this, expected);
  }

  /** Sums the commonest words ahead of the texts that hold them. Answers are the same without it. */
  prepare(): void {
    if (!this.prepared) this.reader.learnWords(this.state.commonWords);
    this.prepared = true;
  }

  addWord(word: number, features: FeatureList): void {
    const { total } = this;
    this.sum(features);
    const sums = (this.sums = withRoom(this.sums, (word + 1) * total.length));
    for (let at = 0; at < total.length; at++) sums[word * total.length + at] = total[at];
  }

  scores(texts: Texts): DenseMatrix {
    if (texts.length >= LARGE_BATCH) this.prepare();
    const scores = zeros(texts.length, this.outputs);
    for (let row = 0; row < texts.length; row++) this.score(texts[row], scores.values, row * this.outputs);
    return scores;
  }

  private score(text: string, out: Float64Array, start: number): void {
    const { reader, outputs, total } = this;
    if (reader.vocabulary.index.size > MOST_WORDS) reader.vocabulary.index.clear();
    reader.read(text);
    this.sum(reader.style);
    for (let output = 0; output < outputs; output++) out[start + output] = total[output] + this.bias[output];
    this.sum(reader.context);
    const { words, amounts, wordCount } = reader;
    const { sums } = this;
    const width = outputs + 1;
    let square = total[outputs];
    for (let at = 0; at < wordCount; at++) {
      if (amounts[at] > 1) amounts[at] = damp(amounts[at], this.state.settings.repeats);
      square += amounts[at] * amounts[at] * sums[words[at] * width + outputs];
    }
    const scale = square === 0 ? 1 : 1 / Math.sqrt(square);
    for (let output = 0; output < outputs; output++) {
      let sum = total[output];
      for (let at = 0; at < wordCount; at++) sum += amounts[at] * sums[words[at] * width + output];
      out[start + output] += sum * scale;
    }
  }

  /** Leaves the features' sum for each output, then their squared norm, in `total`. */
  private sum({ size, keys, amounts }: FeatureList): void {
    if (size > this.found.length) {
      this.found = withRoom(this.found, size);
      this.values = withRoom(this.values, size);
    }
    const { columns, found, values, weights, outputs, total } = this;
    columns.findAll(keys, size, found);
    let known = 0;
    let square = 0;
    for (let at = 0; at < size; at++) {
      const column = found[at];
      const value = amounts[at] * columns.worth(keys[at], column);
      square += value * value;
      found[known] = column * outputs;
      values[known] = value;
      known += ~column >>> 31;
    }
    for (let output = 0; output < outputs; output++) {
      let sum = 0;
      for (let at = 0; at < known; at++) sum += values[at] * weights[found[at] + output];
      total[output] = sum;
    }
    total[outputs] = square;
  }
}

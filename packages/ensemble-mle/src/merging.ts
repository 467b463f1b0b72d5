// Linear models on top of linear models are one linear model, so a whole ensemble can answer from one table.
import { type DenseMatrix, type LinearModel, zeros } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { centreRows } from "./tier-inputs.js";

/** A voter's scores times `mix`, a classes × classes matrix. */
interface Term {
  /** The seat whose scores these are. */
  readonly seat: number;
  readonly model: LinearModel;
  readonly mix: Float64Array;
}

/** A linear model kept as a sum of terms, so that tiers can be folded in without touching the large tables. */
export interface LinearSum {
  readonly terms: readonly Term[];
  readonly bias: Float64Array;
}

/** `sum += rows × mix`, for rows of `classes` numbers. */
function addProduct(
  sum: Float32Array | Float64Array,
  rows: ArrayLike<number>,
  mix: Float64Array,
  classes: number,
): void {
  for (let start = 0; start < rows.length; start += classes) {
    for (let to = 0; to < classes; to++) {
      let total = 0;
      for (let from = 0; from < classes; from++) total += rows[start + from] * mix[from * classes + to];
      sum[start + to] += total;
    }
  }
}

/** `addProduct` for three classes, the case whose tables decide the time to the first answer. */
function addProductOfThree(sum: Float32Array, rows: Float32Array, mix: Float64Array): void {
  const [aa, ab, ac, ba, bb, bc, ca, cb, cc] = mix;
  for (let at = 0; at < rows.length; at += 3) {
    const a = rows[at];
    const b = rows[at + 1];
    const c = rows[at + 2];
    sum[at] += a * aa + b * ba + c * ca;
    sum[at + 1] += a * ab + b * bb + c * cb;
    sum[at + 2] += a * ac + b * bc + c * cc;
  }
}

function product(left: Float64Array, right: Float64Array, classes: number): Float64Array {
  const result = new Float64Array(classes * classes);
  addProduct(result, left, right, classes);
  return result;
}

function identity(classes: number): DenseMatrix {
  const matrix = zeros(classes, classes);
  for (let label = 0; label < classes; label++) matrix.values[label * classes + label] = 1;
  return matrix;
}

export function identityTable(classes: number): LinearModel {
  return { columns: classes, weights: Float32Array.from(identity(classes).values), bias: new Float64Array(classes) };
}

export function asSum(seat: number, model: LinearModel): LinearSum {
  return { terms: [{ seat, model, mix: identity(model.bias.length).values }], bias: model.bias };
}

/** The tier's weights on one voter, centred so that they give on raw scores what they gave on centred ones. */
function weightsOn(tier: LinearModel, voter: number, centring: Float64Array): Float64Array {
  const classes = tier.bias.length;
  const block = Float64Array.from(tier.weights.subarray(voter * classes ** 2, (voter + 1) * classes ** 2));
  return product(centring, block, classes);
}

/** The scores of a linear tier that reads the logits of linear voters. */
export function throughTier(voters: readonly LinearSum[], tier: LinearModel, ignored?: readonly number[]): LinearSum {
  const classes = tier.bias.length;
  const centring = centreRows(identity(classes), ignored).values;
  const bias = Float64Array.from(tier.bias);
  const terms = voters.flatMap((voter, at) => {
    const block = weightsOn(tier, at, centring);
    addProduct(bias, voter.bias, block, classes);
    return voter.terms.map((term) => ({ ...term, mix: product(term.mix, block, classes) }));
  });
  return { terms, bias };
}

/** The weights are summed when first read, so a model that is only trained and saved never pays for them. */
export function mergedTable({ terms, bias }: LinearSum): LinearModel {
  const { columns } = terms[0].model;
  const weights = once(() => {
    const sum = new Float32Array(columns * bias.length);
    const add = bias.length === 3 ? addProductOfThree : addProduct;
    for (const { model, mix } of terms) add(sum, model.weights, mix, bias.length);
    return sum;
  });
  return {
    columns,
    bias,
    get weights() {
      return weights();
    },
  };
}

export function addShare(sum: Float32Array | Float64Array, values: ArrayLike<number>, share: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += share * values[at];
}

export function meanTable(models: readonly LinearModel[]): LinearModel {
  const { columns, bias } = models[0];
  const mean = { columns, weights: new Float32Array(columns * bias.length), bias: new Float64Array(bias.length) };
  for (const model of models) {
    addShare(mean.weights, model.weights, 1 / models.length);
    addShare(mean.bias, model.bias, 1 / models.length);
  }
  return mean;
}

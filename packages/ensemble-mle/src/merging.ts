// Linear models on top of linear models are one linear model, so a whole ensemble can answer from one table.
import { type LinearModel, once } from "@urdu-sa/core";

/** A voter's scores times `mix`, a classes × classes matrix. */
interface Term {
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

export function asSum(model: LinearModel): LinearSum {
  const classes = model.bias.length;
  const mix = new Float64Array(classes * classes);
  for (let label = 0; label < classes; label++) mix[label * classes + label] = 1;
  return { terms: [{ model, mix }], bias: model.bias };
}

/** The tier's weights on one voter, centred so that they give on raw scores what they gave on centred ones. */
function weightsOn(tier: LinearModel, voter: number): Float64Array {
  const classes = tier.bias.length;
  const block = Float64Array.from(tier.weights.subarray(voter * classes ** 2, (voter + 1) * classes ** 2));
  const means = new Float64Array(classes);
  block.forEach((weight, at) => (means[at % classes] += weight / classes));
  return block.map((weight, at) => weight - means[at % classes]);
}

/** The scores of a linear tier that reads the logits of linear voters. */
export function throughTier(voters: readonly LinearSum[], tier: LinearModel): LinearSum {
  const classes = tier.bias.length;
  const bias = Float64Array.from(tier.bias);
  const terms = voters.flatMap((voter, at) => {
    const block = weightsOn(tier, at);
    addProduct(bias, voter.bias, block, classes);
    return voter.terms.map(({ model, mix }) => {
      const product = new Float64Array(classes * classes);
      addProduct(product, mix, block, classes);
      return { model, mix: product };
    });
  });
  return { terms, bias };
}

/** The weights are summed when first read, so a model that is only trained and saved never pays for them. */
export function mergedTable({ terms, bias }: LinearSum): LinearModel {
  const { columns } = terms[0].model;
  const weights = once(() => {
    const sum = new Float32Array(columns * bias.length);
    for (const { model, mix } of terms) addProduct(sum, model.weights, mix, bias.length);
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

function addShare(sum: Float32Array | Float64Array, values: ArrayLike<number>, share: number): void {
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

// BERT, DistilBERT and XLM-R are one network under different names. This reads their configurations into one shape.
import { InputError } from "@urdu-sa/core";

/** What a checkpoint calls the parts of a layer. */
export interface LayerNames {
  readonly prefix: string;
  readonly queryKeyValue: readonly string[];
  readonly mixed: string;
  readonly firstNorm: string;
  readonly widened: string;
  readonly narrowed: string;
  readonly secondNorm: string;
}

export interface Architecture {
  readonly width: number;
  readonly innerWidth: number;
  readonly layers: number;
  readonly heads: number;
  readonly epsilon: number;
  readonly vocabulary: number;
  readonly positions: number;
  readonly firstPosition: number;
  readonly tokenTypes: number;
  readonly names: LayerNames;
}

const BERT_NAMES: LayerNames = {
  prefix: "encoder.layer",
  queryKeyValue: ["attention.self.query", "attention.self.key", "attention.self.value"],
  mixed: "attention.output.dense",
  firstNorm: "attention.output.LayerNorm",
  widened: "intermediate.dense",
  narrowed: "output.dense",
  secondNorm: "output.LayerNorm",
};

const DISTILBERT_NAMES: LayerNames = {
  prefix: "transformer.layer",
  queryKeyValue: ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
  mixed: "attention.out_lin",
  firstNorm: "sa_layer_norm",
  widened: "ffn.lin1",
  narrowed: "ffn.lin2",
  secondNorm: "output_layer_norm",
};

export function readArchitecture(given: object, model: string): Architecture {
  const config = given as Record<string, unknown>;
  const demand = (key: string, allowed: readonly string[], fallback?: string): string => {
    const value = String(config[key] ?? fallback);
    if (allowed.includes(value)) return value;
    throw new InputError(`${model}: ${key} must be ${allowed.join(" or ")}, but is ${value}.`);
  };
  const number = (key: string, fallback?: number): number => {
    const value = config[key] ?? fallback;
    if (typeof value === "number") return value;
    throw new InputError(`${model}: config.json must give ${key} as a number, but has ${String(value)}.`);
  };
  const family = demand("model_type", ["bert", "distilbert", "xlm-roberta"]);
  const distilled = family === "distilbert";
  demand(distilled ? "activation" : "hidden_act", ["gelu"], "gelu");
  demand("position_embedding_type", ["absolute"], "absolute");
  return {
    width: number(distilled ? "dim" : "hidden_size"),
    innerWidth: number(distilled ? "hidden_dim" : "intermediate_size"),
    layers: number(distilled ? "n_layers" : "num_hidden_layers"),
    heads: number(distilled ? "n_heads" : "num_attention_heads"),
    epsilon: number("layer_norm_eps", 1e-12),
    vocabulary: number("vocab_size"),
    positions: number("max_position_embeddings"),
    firstPosition: family === "xlm-roberta" ? number("pad_token_id", 1) + 1 : 0,
    tokenTypes: distilled ? 0 : number("type_vocab_size", 2),
    names: distilled ? DISTILBERT_NAMES : BERT_NAMES,
  };
}

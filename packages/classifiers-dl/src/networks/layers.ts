import type { InputType } from "@urdu-sa/core";
import * as v from "valibot";
import type { Cell } from "../backend/kernels.js";
import type { Layer } from "../blocks/stack.js";
import { list } from "./options.js";

type Sizes = number | readonly number[];

export const dropout = (rate: number): Layer => ({ block: "dropout", rate });

/** Dense rows have no embedding, and dropping one of a few probabilities would only add noise. */
export function embeddingDropout(options: { embeddingDropout: number }, input: InputType): Layer {
  return dropout(input === "dense" ? 0 : options.embeddingDropout);
}

export function recurrentLayers(cell: Cell, units: Sizes, bidirectional: boolean): Layer[] {
  return [units].flat().map((size) => ({ block: "recurrent", cell, units: size, bidirectional }));
}

/** Each has ReLU, then dropout. */
export function hiddenLayers(units: Sizes, rate: number): Layer[] {
  return [units].flat().flatMap((size): Layer[] => [{ block: "dense", units: size, relu: true }, dropout(rate)]);
}

const POOLING_MODES = ["max", "mean", "last", "attention"] as const;
type Mode = (typeof POOLING_MODES)[number];

export const poolingOption = (fallback: readonly Mode[]): ReturnType<typeof list<Mode>> =>
  list(v.picklist(POOLING_MODES), fallback);

export const pooling = (modes: readonly Mode[]): Layer => ({ block: "pooling", modes: [...new Set(modes)] });

import { type FitContext, OptionError, type TokenRows, type TrainingSet, deriveSeed } from "@urdu-sa/core";
import { type WordVectors, embeddingTable, trainWordVectors } from "@urdu-sa/embeddings";
import { startBackend } from "../backend/start.js";
import type { Parameter } from "../blocks/block.js";
import { standardisation } from "../inputs/dense.js";
import { learnLexicon } from "../inputs/lexicon.js";
import { unitScale, usedColumns } from "../inputs/sparse.js";
import { type TokenSettings, checkTokenRows } from "../inputs/tokens.js";
import type { Design } from "../networks/definition.js";
import type { NetworkOptions } from "../networks/options.js";
import { type WeightedSet, holdOut } from "../training/hold-out.js";
import { type Examples, train } from "../training/loop.js";
import { type Architecture, type Network, type NetworkInput, type NetworkState, createNetwork } from "./network.js";

/** With its gradient and Adam's two moments, this many weights take most of WebAssembly's memory. */
const MAX_WEIGHTS = 150_000_000;

async function pretrained(
  inputs: NetworkInput,
  options: NetworkOptions,
  { seed, signal, onProgress }: FitContext,
): Promise<WordVectors | undefined> {
  const { vectors, word2vec, dimensions } = options;
  if (!vectors && !word2vec) return undefined;
  if (inputs.type !== "tokens")
    throw new OptionError(`Word vectors need tokens rows, but the network was given ${inputs.type} rows.`);
  return (
    vectors ??
    trainWordVectors(inputs, { dimensions, ...word2vec, seed: deriveSeed(seed, 2), signal, onProgress, threads: 1 })
  );
}

function tokenSettings(inputs: TokenRows, options: NetworkOptions, vectors?: WordVectors): TokenSettings {
  const { dimensions, window, wordDropout, vocabulary } = options;
  const shared = { type: "tokens", window, wordDropout } as const;
  if (!vectors) return { ...shared, dimensions, ...learnLexicon(inputs, options) };
  // A word with a vector means something even if no training row has it.
  const seen = learnLexicon(inputs, { ...options, subwords: 0 }).words;
  const words = [...new Set([...seen, ...vectors.words.slice(0, vocabulary)])].slice(0, vocabulary);
  return { ...shared, dimensions: vectors.dimensions, words, subwords: [] };
}

function inputSettings(
  { inputs, classes }: TrainingSet<NetworkInput>,
  design: Design,
  options: NetworkOptions,
  vectors?: WordVectors,
): Architecture["input"] {
  if (inputs.type === "tokens") return tokenSettings(inputs, options, vectors);
  const { dimensions, window } = options;
  if (inputs.type === "sparse") {
    const summed = design.bag;
    return {
      type: "sparse",
      dimensions,
      window,
      columns: usedColumns(inputs),
      summed,
      scale: unitScale(inputs, summed),
    };
  }
  const { columns } = inputs;
  const { stepWidth = !design.bag && columns % classes === 0 ? classes : columns } = options;
  if (columns % stepWidth === 0 && columns > 0) return { type: "dense", stepWidth, ...standardisation(inputs) };
  throw new OptionError(`${design.name}: stepWidth must divide the ${columns} columns, but is ${stepWidth}.`);
}

function examplesOf(network: Network, { inputs, labels, weights }: WeightedSet<NetworkInput>): Examples {
  const items = network.open(inputs);
  const { rows, shares } = items;
  return {
    ...items,
    labels: rows.map((row) => labels[row]),
    weights: shares.map((share, at) => share * weights[rows[at]]),
  };
}

function checkSize(name: string, parameters: readonly Parameter[]): void {
  const size = parameters.reduce((total, { shape }) => total + shape[0] * shape[1], 0);
  if (size <= MAX_WEIGHTS) return;
  throw new OptionError(
    `${name}: the network would have ${size} weights, but the limit is ${MAX_WEIGHTS}. ` +
      "Lower dimensions, vocabulary or the sizes of its layers, or give it fewer features.",
  );
}

export async function fitNetwork(
  data: TrainingSet<NetworkInput>,
  design: Design,
  options: NetworkOptions,
  context: FitContext,
): Promise<NetworkState> {
  const { name } = design;
  if (data.inputs.type === "tokens") checkTokenRows(data.inputs);
  const { training, heldOut } = holdOut(data, options, context.seed);
  const vectors = await pretrained(data.inputs, options, context);
  const input = inputSettings(training, design, options, vectors);
  const layers = [...design.layers, { block: "dense", units: data.classes, relu: false } as const];
  const start =
    vectors && input.type === "tokens"
      ? { frozen: options.freeze, initial: () => embeddingTable(["", ...input.words], vectors, context.seed) }
      : undefined;
  const network = createNetwork({ input, layers }, start);
  const { parameters } = network;
  checkSize(name, parameters);
  const examples = { training: examplesOf(network, training), heldOut: heldOut && examplesOf(network, heldOut) };
  const trained = await train({ name, kernels: await startBackend(), parameters, ...examples }, options, context);
  return { input, layers, ...trained };
}

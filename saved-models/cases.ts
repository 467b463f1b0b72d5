// What is saved: each recipe, each preprocessing step, and whatever kinds and options those leave out.
import { readFileSync } from "node:fs";
import * as dl from "@urdu-sa/classifiers-dl";
import * as ml from "@urdu-sa/classifiers-ml";
import { quantized } from "@urdu-sa/classifiers-ml/internal";
import { type Description, type Learner, type SparseMatrix, type Texts, chain, pipeline } from "@urdu-sa/core";
import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import { mapTree } from "@urdu-sa/core/internal";
import { readExamples } from "@urdu-sa/datasets";
import { type NgramOptions, ngrams, textVectors, tokenIds } from "@urdu-sa/embeddings";
import { bagging, partitionedTiers, stacking, threeTier, voting } from "@urdu-sa/ensemble-mle";
import { describeRecipe, recipeNames, train } from "@urdu-sa/sentiment";
import { loadTransliterator, preprocess, preprocessSteps } from "@urdu-sa/urdu-text";
import { twoCommittees } from "../models/committees.js";
import { fitModel } from "../models/fit.js";
import { FAMILIES } from "../packages/classifiers-dl/src/transformers/fixtures/tiny-encoder.js";
import { plugins } from "./store.js";

type Case = () => Promise<Uint8Array>;

const { rows: examples } = await readExamples(readFileSync(new URL("../examples/comments.csv", import.meta.url)));
// Uneven classes give resampling something to do.
const comments = examples.filter(({ label }, row) => label !== "neutral" || row % 2 === 0);
const { toUrdu } = await loadTransliterator();
const inUrduScript = comments.map(({ text, label }) => ({ text: toUrdu(text), label }));
const settings = { plugins, seed: 1, threads: 1, pretrained: false };

/** The most that a saved model has of each option that makes it large or slow. */
const MOST: Record<string, number> = {
  dimensions: 6,
  units: 4,
  filters: 16,
  hidden: 8,
  subwords: 100,
  maxNgrams: 100,
  layers: 1,
  trees: 4,
  rounds: 5,
  epochs: 3,
};
const smaller = (value: unknown, most: number): unknown =>
  Array.isArray(value)
    ? value.map((one) => smaller(one, most))
    : typeof value === "number"
      ? Math.min(value, most)
      : value;

function miniature<T>(tree: T): T {
  return mapTree(tree, (node) => {
    const entries = Object.entries(node).map(([name, value]) => [
      name,
      name in MOST ? smaller(value, MOST[name]) : miniature(value),
    ]);
    const { kind, options, ...rest } = Object.fromEntries(entries);
    if (kind === "ngrams" && !options.buckets) options.maxFeatures = 300;
    // A network that has hardly moved would give every text the same answer.
    if (kind?.startsWith("dl/") && "learningRate" in options)
      Object.assign(options, { learningRate: 0.01, holdOut: 0 });
    if (options && "runtime" in options) {
      const model = options.model.startsWith("./") ? options.model : `./${Object.keys(FAMILIES)[0]}`;
      Object.assign(options, { model, revision: undefined, runtime: "tfjs", window: 16 });
    }
    return kind ? { kind, options, ...rest } : Object.fromEntries(entries);
  }) as T;
}

function trained(given: Description | Learner<Texts>, rows = comments): Case {
  const recipe = miniature("description" in given ? given.description : given);
  if (JSON.stringify(recipe).includes("urdu-only")) rows = inUrduScript;
  return async () => (await train(rows, { ...settings, recipe })).save();
}

/** Hashed features have no vocabulary, so any change to what is read moves the answer. */
const hashed = ngrams({ characters: [2, 3], buckets: 32 });
const onHashed = (learner: Learner<SparseMatrix>): Learner<Texts> => pipeline(hashed, learner);
const withFeatures = (options: NgramOptions): Learner<Texts> => pipeline(ngrams(options), ml.linearSvm());
const linear = [ml.linearSvm(), ml.complementBayes()];
const mixed = [ml.linearSvm(), ml.decisionTree()];
const vectorTraining = { dimensions: 6, minCount: 2, subsample: 0 };

const LEARNERS = [
  ...[ml.bernoulliBayes, ml.complementBayes, ml.gaussianBayes, ml.multinomialBayes].map((make) => make()),
  ...[ml.linearSvm, ml.nbsvm, ml.logisticRegression, ml.mlLogisticRegression].map((make) => make()),
  ...[ml.decisionTree, ml.randomForest, ml.gradientBoosting, ml.mlRandomForest].map((make) => make()),
  ml.smote({ learner: ml.linearSvm() }),
  ml.resampled({ learner: ml.linearSvm() }),
  quantized({ learner: ml.logisticRegression() }),
  bagging({ learner: ml.decisionTree(), bags: 3 }),
  stacking({ members: mixed, top: ml.logisticRegression(), inputs: "soft", guard: false }),
  threeTier({ committees: [{ members: linear }, { members: mixed }] }),
  partitionedTiers({ committees: [{ members: linear }, { members: mixed }], answering: "own" }),
] as Learner<SparseMatrix>[];

const RECIPES: Record<string, Learner<Texts>> = {
  ...Object.fromEntries([
    ...LEARNERS.map((learner) => [learner.description.kind, onHashed(learner)]),
    ...(["rbf", "linear", "polynomial", "sigmoid"] as const).map((kernel) => [
      `kernel-svm-${kernel}`,
      pipeline(ngrams({ buckets: 8 }), ml.kernelSvm({ kernel })),
    ]),
    ...(["temperature", "sigmoid", "isotonic"] as const).map((method) => [
      `calibrated-${method}`,
      onHashed(ml.calibrated({ learner: ml.linearSvm(), method })),
    ]),
    ...(["soft", "hard"] as const).map((rule) => [`voting-${rule}`, onHashed(voting({ members: mixed, rule }))]),
    ...preprocessSteps().map((step) => [
      `step-${step}`,
      pipeline(chain(preprocess({ steps: [step] }), hashed), ml.linearSvm()),
    ]),
    ...Object.keys(FAMILIES).map((family) => [
      `encoder-${family}`,
      pipeline(dl.frozenEncoder({ model: `./${family}` }), ml.linearSvm()),
    ]),
  ]),
  "ngrams-counts": withFeatures({ words: [1, 3], idf: false, repeats: "count", norm: "none" }),
  "ngrams-lists": withFeatures({
    contrast: 0.5,
    negation: -0.5,
    classes: { goods: ["camera", "فون"] },
    mask: ["delivery"],
    style: "length",
    norm: "l2",
  }),
  "text-vectors": pipeline(
    textVectors({ training: { ...vectorTraining, subwords: { maxNgrams: 100 } }, weighting: "idf" }),
    ml.gaussianBayes(),
  ),
  "token-bigrams": pipeline(tokenIds({ units: "bigrams", minCount: 2 }), dl.fasttext()),
  "network-on-sparse-rows": onHashed(dl.lstm()),
};

function multiLabel(learner: Learner<SparseMatrix>): Case {
  const rows = comments.map(({ text, label }) => ({
    text,
    label: [label, ...(text.includes("hai") ? ["roman"] : [])],
  }));
  return async () => (await train(rows, { ...settings, recipe: onHashed(learner), multiLabel: true })).save();
}

/** The form of the bundled models: pruned, with one table of bytes for each committee. */
const compact: Case = async () => {
  const rows = comments.map((row) => ({ ...row, source: "comments", weight: 1 }));
  const features: NgramOptions = { characters: [2, 4], sounds: true, negation: 0.2, polarity: true };
  return (await fitModel({ rows, features, ensemble: twoCommittees({ c: 0.3 }), columns: 300 }, 1)).save();
};

/** The compact model stands in for the bundled one, which would take megabytes. */
const headStart: Case = async () => {
  const small = decodeModelFile(await compact()) as { classifier: unknown; fingerprint: unknown };
  const model = await train(comments, { ...settings, pretrained: true });
  const content = mapTree(decodeModelFile(await model.save()), (node) =>
    node.$kind === "bundled-sentiment"
      ? { ...node, state: { ...(node.state as object), classifier: small.classifier } }
      : undefined,
  );
  return encodeModelFile({ ...(content as object), fingerprint: small.fingerprint });
};

export const CASES = new Map<string, Case>([
  ...recipeNames(plugins).map((name): [string, Case] => [
    `recipe-${name.replace(":", "-")}`,
    trained(describeRecipe(name, plugins)),
  ]),
  ...Object.entries(RECIPES).map(([name, learner]): [string, Case] => [name, trained(learner)]),
  [
    "two-classes",
    trained(
      describeRecipe("fast"),
      comments.filter(({ label }) => label !== "neutral"),
    ),
  ],
  ["multi-label-linear", multiLabel(ml.logisticRegression())],
  ["multi-label-trees", multiLabel(ml.decisionTree())],
  ["compact", compact],
  ["head-start", headStart],
]);

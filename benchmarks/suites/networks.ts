// `npm run bench -- networks [PART [NAME...]] [--fresh]`, where a name is a network or a corpus.
//
//   speed     cnn, bigru and cnn-lstm against PyTorch on sau18 (the default)
//   accuracy  the same three over three seeds, on sau18 and uci-roman (about 25 minutes)
//   defaults  every recipe as it comes against scikit-learn's SVM, on both (about 7 minutes)
//
// The last two use one thread a side, keep each finished run and go on from there; `--fresh` forgets those runs.
import { availableParallelism } from "node:os";
import * as tf from "@tensorflow/tfjs-core";
import { bigru, cnn, cnnLstm, plugin, setNetworkThreads, trainingHistory } from "@urdu-sa/classifiers-dl";
import {
  type Learner,
  type Texts,
  argmaxRows,
  createCatalog,
  plugin as core,
  createRandom,
  pipeline,
  range,
  takeRows,
} from "@urdu-sa/core";
import { plugin as embeddings, tokenIds } from "@urdu-sa/embeddings";
import { timed } from "../clock.js";
import { type Row, corpusPath, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { resultsOf } from "../results.js";
import { mean, percent, printTable, times } from "../table.js";

const CORPORA = ["sau18", "uci-roman"];
const SEEDS = [0, 1, 2];
const EPOCHS = 3;
const BATCH = 64;
const THREADS = Math.min(4, availableParallelism());

/** The peer has no subwords, no dropout on words, no clipping and no early stopping. */
const AS_PEER = {
  epochs: EPOCHS,
  batchSize: BATCH,
  subwords: 0,
  wordDropout: 0,
  embeddingDropout: 0,
  clipNorm: 0,
  holdOut: 0,
};
const NETWORKS = { cnn, bigru, "cnn-lstm": cnnLstm };
type Name = keyof typeof NETWORKS;

const tokens = tokenIds({ maxTokens: 70 });
const catalog = createCatalog([core, embeddings, plugin]);
const { remembered, forget } = resultsOf("networks");

interface Run {
  readonly accuracy: number;
  readonly trainSeconds: number;
  /** Texts a second in the first call, on the test part, which includes setting the model up. */
  readonly firstRate: number;
  /** The same in a second call, on as many other texts. */
  readonly laterRate: number;
}

const textsOf = (rows: readonly Row[]): Texts => rows.map(({ text }) => text);

async function measure(
  learner: Learner<Texts>,
  train: Row[],
  test: Row[],
  seed: number,
): Promise<Run & { epochs: string }> {
  const names = [...new Set(train.map(({ label }) => label))].sort();
  const labels = Int32Array.from(train, ({ label }) => names.indexOf(label));
  const [fitted, { seconds: trainSeconds }] = await timed(() =>
    learner.fit({ inputs: textsOf(train), labels, classes: names.length }, { seed }),
  );
  // A fresh copy, as the fitted one has cached the words of the rows that it was trained on.
  const model = catalog.classifier(fitted.save());
  const predict = async (rows: Row[]): Promise<string[]> =>
    Array.from(argmaxRows(await model.predict(textsOf(rows))), (at) => names[at]);
  const [answers, { seconds: first }] = await timed(() => predict(test));
  const [others, { seconds: later }] = await timed(() => predict(train.slice(0, test.length)));
  const { epochs, keptEpoch } = trainingHistory(model);
  model.dispose();
  return {
    accuracy: test.filter(({ label }, at) => label === answers[at]).length / test.length,
    trainSeconds,
    firstRate: answers.length / first,
    laterRate: others.length / later,
    epochs: `${keptEpoch} of ${epochs.length}`,
  };
}

const partsOf = (corpus: string): [Row[], Row[]] => [readCorpus(corpus, "train"), readCorpus(corpus, "test")];

const asPeer = (name: Name, epochs = EPOCHS): Learner<Texts> =>
  pipeline(tokens, NETWORKS[name]({ ...AS_PEER, epochs }));

const pytorch = (corpus: string, name: Name, threads: number, seed: number): Run =>
  runPeer<Run>("networks", [corpusPath(corpus), name, ...[EPOCHS, threads, seed].map(String)])[0];

/** Operations a second of the back end's own `matMul` at its best, on one core. */
function backendPeak(): number {
  const size = 384;
  return tf.tidy(() => {
    const [a, b] = [tf.ones([size, size]), tf.ones([size, size])];
    const seconds = Array.from(range(30), () => {
      const start = performance.now();
      tf.matMul(a, b).dispose();
      return (performance.now() - start) / 1000;
    });
    return (2 * size ** 3) / Math.min(...seconds);
  });
}

/** The operations in cnn-lstm's products, with one forward and two backward, counting the zeros that they skip. */
async function cnnLstmOperations(corpus: string): Promise<number> {
  const { outputs } = await tokens.fit(textsOf(readCorpus(corpus, "train")));
  const order = createRandom(0).shuffle(range(outputs.rows));
  let products = 0;
  for (let start = 0; start < order.length; start += BATCH) {
    const { ids, offsets } = takeRows(outputs, order.subarray(start, start + BATCH));
    const steps = offsets.subarray(1).reduce((sum, end, row) => sum + Math.ceil((end - offsets[row]) / 2), 0);
    products += new Set(ids).size * 300 * (3 + 4 + 5) * 256 + steps * (3 * 256 + 256) * 4 * 256;
  }
  return 2 * 3 * EPOCHS * products;
}

type Choose = <T extends string>(all: readonly T[]) => readonly T[];
const NAMES = Object.keys(NETWORKS) as Name[];
/** The transformers suite has the fine-tuned encoder. */
const RECIPES = (Object.keys(plugin.recipes) as (keyof typeof plugin.recipes)[]).filter(
  (name) => name !== "fine-tuned",
);

async function speed(choose: Choose): Promise<void> {
  setNetworkThreads(THREADS);
  const [train, test] = partsOf("sau18");
  const few = train.filter((_, at) => at % 40 === 0);
  const rows = [];
  for (const name of choose(NAMES)) {
    await measure(asPeer(name, 1), few, few, 0);
    const ours = await measure(asPeer(name), train, test, 0);
    const peer = pytorch("sau18", name, THREADS, 0);
    const share =
      name === "cnn-lstm" && (await cnnLstmOperations("sau18")) / ours.trainSeconds / (THREADS * backendPeak());
    rows.push({
      Network: name,
      "Trains in (s)": ours.trainSeconds,
      "PyTorch (s)": peer.trainSeconds,
      Training: times(peer.trainSeconds / ours.trainSeconds),
      "Texts a second": ours.laterRate,
      PyTorch: peer.laterRate,
      Predicting: times(ours.laterRate / peer.laterRate),
      "First call": times(ours.firstRate / peer.firstRate),
      Accuracy: `${percent(ours.accuracy)} against ${percent(peer.accuracy)}`,
      "Share of tf.matMul's peak": share ? `${percent(share)}%` : "",
    });
  }
  printTable(`Networks against PyTorch: sau18, ${EPOCHS} epochs, ${THREADS} threads`, rows);
}

async function accuracy(choose: Choose): Promise<void> {
  const rows = [];
  for (const corpus of choose(CORPORA)) {
    for (const name of choose(NAMES)) {
      const [ours, peer]: number[][] = [[], []];
      for (const seed of SEEDS) {
        const run = `${corpus}-${name}-${seed}`;
        ours.push((await remembered(run, () => measure(asPeer(name), ...partsOf(corpus), seed))).accuracy);
        peer.push((await remembered(`${run}-pytorch`, () => pytorch(corpus, name, 1, seed))).accuracy);
      }
      rows.push({
        Corpus: corpus,
        Network: name,
        Accuracy: percent(mean(ours)),
        PyTorch: percent(mean(peer)),
        Lead: percent(mean(ours) - mean(peer)),
        "Each seed": ours.map(percent).join(", "),
        "PyTorch's": peer.map(percent).join(", "),
      });
    }
  }
  printTable(`Accuracy at PyTorch's settings, mean of ${SEEDS.length} seeds`, rows);
}

async function defaults(choose: Choose): Promise<void> {
  const rows = [];
  for (const corpus of choose(CORPORA)) {
    const [peer] = await remembered(`${corpus}-sklearn`, () =>
      runPeer<Run>("networks", [corpusPath(corpus), "sklearn"]),
    );
    for (const name of choose(RECIPES)) {
      const run = await remembered(`${corpus}-${name}`, () => measure(plugin.recipes[name](), ...partsOf(corpus), 0));
      rows.push({
        Corpus: corpus,
        Recipe: name,
        Accuracy: percent(run.accuracy),
        sklearn: percent(peer.accuracy),
        Lead: percent(run.accuracy - peer.accuracy),
        "Epoch kept": run.epochs,
      });
    }
  }
  printTable("Each recipe with its defaults", rows);
}

const PARTS = new Map(Object.entries({ speed, accuracy, defaults }));

export async function run(args: string[]): Promise<void> {
  const [name = "speed", ...only] = args.filter((given) => given !== "--fresh");
  const part = PARTS.get(name);
  const known = [...CORPORA, ...RECIPES];
  if (!part || only.some((given) => !known.includes(given))) {
    throw new Error(`Give one of ${[...PARTS.keys()].join(", ")}, then any of ${known.join(", ")}.`);
  }
  if (args.includes("--fresh")) forget();
  setNetworkThreads(1);
  await part((all) => (all.some((item) => only.includes(item)) ? all.filter((item) => only.includes(item)) : all));
}

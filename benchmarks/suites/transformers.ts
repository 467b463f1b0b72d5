// Transformers and the `accurate` recipe. Parts: `encoding` (the default), `tuning`, and `accurate [CORPUS...]`.
// The last two take long, so they keep each finished result and go on from there; `--fresh` forgets the results.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fineTuned, frozenEncoder, plugin } from "@urdu-sa/classifiers-dl";
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import { pipeline, rowOf } from "@urdu-sa/core";
import { type TrainOptions, evaluate, train } from "@urdu-sa/sentiment";
import { SINGLE_LABEL_CORPORA, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { mean, percent, printTable, times } from "../table.js";
import { CACHE, openOnnxApp } from "../transformers/onnx-app.js";

const MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const RESULTS = join(CACHE, "results");
const TEXTS = 300;
/** sentence-transformers cuts a text at 128 tokens where we read on, so only shorter ones compare. */
const MOST_CHARACTERS = 250;

interface Score {
  readonly accuracy: number;
  readonly seconds: number;
}

function written(name: string, content: unknown): string {
  const file = join(RESULTS, `${name}.json`);
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(file, JSON.stringify(content));
  return file;
}

async function remembered(name: string, measure: () => Score | Promise<Score>): Promise<Score> {
  const file = join(RESULTS, `${name}.json`);
  if (!existsSync(file)) written(name, await measure());
  return JSON.parse(readFileSync(file, "utf8")) as Score;
}

function score(corpus: string, name: string, recipe: TrainOptions["recipe"]): Promise<Score> {
  return remembered(`${corpus}-${name}`, async () => {
    const checkpoints = name === "accurate" ? join(RESULTS, `${corpus}-jobs`) : undefined;
    const resumed = checkpoints !== undefined && existsSync(checkpoints);
    const rows = readCorpus(corpus, "train");
    const start = performance.now();
    const model = await train(rows, { recipe, plugins: [plugin], pretrained: false, checkpoints });
    // A resumed run's time is not the recipe's.
    const seconds = resumed ? 0 : (performance.now() - start) / 1000;
    const { accuracy } = await evaluate(model, readCorpus(corpus, "test"));
    model.dispose();
    return { accuracy, seconds };
  });
}

async function encoding(): Promise<void> {
  const folder = join(CACHE, "exported");
  if (!existsSync(join(folder, "onnx/model_quantized.onnx"))) runPeer("encoders", ["export", MODEL, folder]);
  const all = new Set(readCorpus("sau18", "train").map(({ text }) => text));
  const texts = [...all].filter(({ length }) => length <= MOST_CHARACTERS).slice(0, TEXTS);
  const [peer] = runPeer<{ seconds: number; vectors: number[][] }>("encoders", [
    "encode",
    MODEL,
    written("texts", texts),
  ]);
  const { networks } = await openOnnxApp();
  const rows: Record<string, string | number>[] = [
    { system: "sentence-transformers", "texts/s": texts.length / peer.seconds },
  ];
  for (const weights of [
    "onnx/model_quantized.onnx",
    "onnx/model_mixed.onnx",
    "onnx/model.onnx",
    "model.safetensors",
  ]) {
    const { transform } = await networks
      .frozenEncoder({ model: weights.endsWith("onnx") ? folder : MODEL, weights })
      .fit([]);
    await transform.apply(texts.slice(0, 8));
    const start = performance.now();
    const found = await transform.apply(texts);
    const seconds = (performance.now() - start) / 1000;
    transform.dispose();
    const cosines = peer.vectors.map((vector, row) => rowOf(found, row).reduce((sum, x, c) => sum + x * vector[c], 0));
    rows.push({
      system: weights,
      "texts/s": texts.length / seconds,
      speed: times(peer.seconds / seconds),
      "mean cosine": mean(cosines).toFixed(4),
      "least cosine": Math.min(...cosines).toFixed(4),
    });
  }
  printTable(`Frozen encoding of ${texts.length} sau18 texts`, rows);
}

async function tuning(): Promise<void> {
  const options = { layers: 2, epochs: 3, batchSize: 16, learningRate: 0.0002, holdOut: 0 };
  const job = written("job", { options, train: readCorpus("sau18", "train"), test: readCorpus("sau18", "test") });
  const results = {
    frozen: await score("sau18", "frozen", pipeline(frozenEncoder(), logisticRegression({ c: 4 }))),
    fineTuned: await score("sau18", "fine-tuned", fineTuned(options)),
    PyTorch: await remembered("sau18-pytorch", () => runPeer<Score>("encoders", ["tune", MODEL, job])[0]),
  };
  printTable(
    "Fine-tuning on sau18",
    Object.entries(results).map(([system, { accuracy, seconds }]) => ({
      system,
      accuracy: percent(accuracy),
      seconds,
      speed: times(results.PyTorch.seconds / seconds),
    })),
  );
}

async function accurate(corpora: readonly string[]): Promise<void> {
  const results: { corpus: string; fast: number; accurate: number; minutes: number | string }[] = [];
  for (const corpus of corpora.length > 0 ? corpora : SINGLE_LABEL_CORPORA) {
    const [fast, { accuracy, seconds }] = [
      await score(corpus, "fast", "fast"),
      await score(corpus, "accurate", "accurate"),
    ];
    results.push({ corpus, fast: fast.accuracy, accurate: accuracy, minutes: seconds / 60 || "resumed" });
    console.error(`${corpus} is done.`);
  }
  const over = (recipe: "fast" | "accurate"): number => mean(results.map((result) => result[recipe]));
  const rows = [...results, { corpus: "mean", fast: over("fast"), accurate: over("accurate") }];
  printTable(
    "Test accuracy, without the bundled model",
    rows.map((row) => ({ ...row, fast: percent(row.fast), accurate: percent(row.accurate) })),
  );
}

export async function run(args: readonly string[]): Promise<void> {
  if (args.includes("--fresh")) rmSync(RESULTS, { recursive: true, force: true });
  const [part = "encoding", ...corpora] = args.filter((arg) => arg !== "--fresh");
  const measure = new Map([encoding, tuning, accurate].map((each) => [each.name, each])).get(part);
  if (!measure) throw new Error(`The parts are encoding, tuning and accurate, but ${part} was given.`);
  await measure(corpora);
}

// Transformers and the `accurate` recipe. Parts: `encoding` (the default), `onnx`, `steps`, `tuning`, and
// `accurate [CORPUS...]`. The last two take long, so they keep each finished result and go on from there; `--fresh`
// forgets the results. `--one-thread` holds both sides to one thread, which makes their CPU seconds comparable.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type * as Networks from "@urdu-sa/classifiers-dl";
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import { pipeline, rowOf } from "@urdu-sa/core";
import { type TrainOptions, evaluate, train } from "@urdu-sa/sentiment";
import { type Time, timed } from "../clock.js";
import { type Row, SINGLE_LABEL_CORPORA, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { resultsOf } from "../results.js";
import { mean, percent, printTable, times } from "../table.js";
import { CACHE, openOnnxApp } from "../transformers/onnx-app.js";

const MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const RESULTS = join(CACHE, "results");
const { remembered, forget } = resultsOf("transformers");
const [WARM_UP_TEXTS, TIMED_TEXTS] = [64, 1000];
/** sentence-transformers cuts a text at 128 tokens where we read on, so only shorter ones compare. */
const MOST_CHARACTERS = 250;
const TUNING = { layers: 2, epochs: 2, batchSize: 32, learningRate: 0.001, holdOut: 0 };

interface Setting {
  readonly networks: typeof Networks;
  readonly threads?: number;
  readonly corpora: readonly string[];
}

interface Score extends Partial<Time> {
  readonly accuracy: number;
  readonly macroF1?: number;
  readonly notes?: readonly string[];
}

function written(name: string, content: unknown): string {
  const file = join(RESULTS, `${name}.json`);
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(file, JSON.stringify(content));
  return file;
}

function score(setting: Setting, corpus: string, name: string, recipe: TrainOptions["recipe"]): Promise<Score> {
  return remembered(`${corpus}-${name}`, async () => {
    const checkpoints = name === "accurate" ? join(RESULTS, `${corpus}-jobs`) : undefined;
    const resumed = checkpoints !== undefined && existsSync(checkpoints);
    const options = { recipe, plugins: [setting.networks.plugin], threads: setting.threads, checkpoints };
    const rows = readCorpus(corpus, "train");
    const [model, time] = await timed(() => train(rows, { ...options, pretrained: false }));
    const { accuracy, macroF1 } = await evaluate(model, readCorpus(corpus, "test"));
    model.dispose();
    // A resumed run's time is not the recipe's.
    return { accuracy, macroF1, notes: model.info.notes, ...(!resumed && time) };
  });
}

function speeds(ours: Partial<Time>, peer: Partial<Time>): Record<string, string | number> {
  const [seconds, cpuSeconds] = [ours.seconds ?? NaN, ours.cpuSeconds ?? NaN];
  const ratios = { speed: (peer.seconds ?? NaN) / seconds, byCpu: (peer.cpuSeconds ?? NaN) / cpuSeconds };
  return { seconds, speed: times(ratios.speed), "CPU seconds": cpuSeconds, "by CPU time": times(ratios.byCpu) };
}

type EncoderOptions = Parameters<typeof Networks.frozenEncoder>[0];

async function compareEncoders({ networks }: Setting, systems: Record<string, EncoderOptions>): Promise<void> {
  const all = [...new Set(readCorpus("sau18", "train").map(({ text }) => text))];
  const short = all.filter(({ length }) => length <= MOST_CHARACTERS);
  const [texts, warmUp] = [short.slice(0, TIMED_TEXTS), short.slice(-WARM_UP_TEXTS)];
  const job = written("texts", { texts, warmUp });
  const [peer] = runPeer<Time & { vectors: number[][] }>("encoders", ["encode", MODEL, job]);
  const rows = [{ system: "sentence-transformers", ...speeds(peer, peer) }] as Record<string, string | number>[];
  for (const [system, options] of Object.entries(systems)) {
    const { transform } = await networks.frozenEncoder({ model: MODEL, ...options }).fit(warmUp);
    const [found, time] = await timed(async () => transform.apply(texts));
    transform.dispose();
    const cosines = peer.vectors.map((vector, row) => rowOf(found, row).reduce((sum, x, c) => sum + x * vector[c], 0));
    const [typical, least] = [mean(cosines).toFixed(4), Math.min(...cosines).toFixed(4)];
    const under = cosines.filter((cosine) => cosine < 0.99).length;
    rows.push({ system, ...speeds(time, peer), "mean cosine": typical, "least cosine": least, "under 0.99": under });
  }
  printTable(`Frozen encoding of ${texts.length} sau18 texts`, rows);
}

const encoding = (setting: Setting): Promise<void> =>
  compareEncoders(setting, { native: { runtime: "native" }, tfjs: { runtime: "tfjs" } });

function onnx(setting: Setting): Promise<void> {
  const model = join(CACHE, "exported");
  const files = ["onnx/model_quantized.onnx", "onnx/model.onnx"];
  if (!existsSync(join(model, files[0]))) runPeer("encoders", ["export", MODEL, model]);
  return compareEncoders(setting, Object.fromEntries(files.map((weights) => [weights, { model, weights }])));
}

function tuneInPyTorch(rows: readonly Row[], test: readonly Row[]): Score {
  return runPeer<Score>("encoders", ["tune", MODEL, written("job", { options: TUNING, train: rows, test })])[0];
}

async function tuning(setting: Setting): Promise<void> {
  const { fineTuned, frozenEncoder } = setting.networks;
  const recipe = fineTuned(TUNING);
  const parts = [readCorpus("sau18", "train"), readCorpus("sau18", "test")] as const;
  const results = {
    frozen: await score(setting, "sau18", "frozen", pipeline(frozenEncoder(), logisticRegression({ c: 3 }))),
    fineTuned: await score(setting, "sau18", "fine-tuned", recipe),
    PyTorch: await remembered("sau18-pytorch", () => tuneInPyTorch(...parts)),
  };
  printTable(
    "Fine-tuning on sau18",
    Object.entries(results).map(([system, result]) => ({
      system,
      accuracy: percent(result.accuracy),
      ...speeds(result, results.PyTorch),
    })),
  );
}

/** The time of `tuning`, on an eighth of its rows. */
async function steps({ networks, threads }: Setting): Promise<void> {
  const rows = readCorpus("sau18", "train").filter((_, at) => at % 8 === 0);
  const recipe = networks.fineTuned(TUNING);
  const peer = tuneInPyTorch(rows, rows.slice(0, 1));
  const [model, time] = await timed(() => train(rows, { recipe, plugins: [networks.plugin], threads }));
  model.dispose();
  printTable(`Fine-tuning on ${rows.length} sau18 rows, from loading the encoder`, [
    { system: "PyTorch", ...speeds(peer, peer) },
    { system: "fineTuned", ...speeds(time, peer) },
  ]);
}

async function accurate(setting: Setting): Promise<void> {
  const results: { corpus: string; fast: Score; accurate: Score }[] = [];
  for (const corpus of setting.corpora.length > 0 ? setting.corpora : SINGLE_LABEL_CORPORA) {
    const fast = await score(setting, corpus, "fast", "fast");
    results.push({ corpus, fast, accurate: await score(setting, corpus, "accurate", "accurate") });
    console.error(`${corpus} is done.`);
  }
  const meansOf = (some: typeof results): Record<string, string> => ({
    fast: percent(mean(some.map(({ fast }) => fast.accuracy))),
    accurate: percent(mean(some.map(({ accurate }) => accurate.accuracy))),
    "fast, macro-F1": percent(mean(some.map(({ fast }) => fast.macroF1 ?? NaN))),
    "accurate, macro-F1": percent(mean(some.map(({ accurate }) => accurate.macroF1 ?? NaN))),
  });
  printTable("Test scores, without the bundled model", [
    ...results.map((result) => ({
      corpus: result.corpus,
      ...meansOf([result]),
      "took in": (result.accurate.notes ?? [])
        .flatMap((note) => /^Took in the (.*?),/.exec(note)?.[1] ?? [])
        .join(", "),
      "CPU seconds": result.accurate.cpuSeconds ?? "resumed",
    })),
    { corpus: "mean", ...meansOf(results) },
  ]);
}

export async function run(args: readonly string[]): Promise<void> {
  if (args.includes("--fresh")) forget();
  const [part = "encoding", ...corpora] = args.filter((arg) => !["--fresh", "--one-thread"].includes(arg));
  const parts = new Map(Object.entries({ encoding, onnx, steps, tuning, accurate }));
  const measure = parts.get(part);
  if (!measure) throw new Error(`The parts are ${[...parts.keys()].join(", ")}, but ${part} was given.`);
  const { networks } = await openOnnxApp();
  const threads = args.includes("--one-thread") ? 1 : undefined;
  networks.setNetworkThreads(threads);
  if (threads) Object.assign(process.env, { OMP_NUM_THREADS: "1", TOKENIZERS_PARALLELISM: "false" });
  await measure({ networks, threads, corpora });
}

// `fast`, `svm` and the bundled model beside scikit-learn and fastText. Arguments name corpora, or `bundled`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { classificationReport } from "@urdu-sa/metrics";
import { type Model, loadModel } from "@urdu-sa/sentiment";
import { SENTIMENT_CORPORA, SINGLE_LABEL_CORPORA, corpusPath, readCorpus } from "../corpora.js";
import { runProbe } from "../probe.js";
import { runPeer } from "../python.js";
import { mean, median, percent, printTable, times } from "../table.js";

interface PeerResult {
  readonly peer: string;
  readonly accuracy: number;
  readonly macroF1: number;
  readonly trainSeconds: number;
  readonly freshRate: number;
  readonly warmRate: number;
}

type Cells = Record<string, string | number>;

const BUNDLED = fileURLToPath(new URL("../../packages/sentiment/assets/sentiment.bin", import.meta.url));
const testTexts = (corpora: readonly string[]): string[] =>
  corpora.flatMap((name) => readCorpus(name, "test").map(({ text }) => text));
const paths = (corpora: readonly string[], part: string): string[] =>
  corpora.map((name) => corpusPath(name, `${part}.csv`));

/** Unseen texts in both scripts, from corpora that share no text with the timed one. */
const warmUpFor = (corpus: string): string[] =>
  ["urdu-news", "multisenti", "daraz", "urdu-products"].filter((name) => name !== corpus);

function predicting(file: string, corpus: string, fasttext: PeerResult): Cells {
  const input = { file, texts: testTexts([corpus]), warmUp: testTexts(warmUpFor(corpus)) };
  const runs = [1, 2, 3].map(() =>
    runProbe<{ loadMs: number; freshRate: number; warmRates: number[] }>("predicting", input),
  );
  const warm = median(runs.flatMap(({ warmRates }) => warmRates));
  const fresh = median(runs.map(({ freshRate }) => freshRate));
  return {
    corpus,
    "texts a second": warm,
    fastText: fasttext.warmRate,
    warm: times(warm / fasttext.warmRate),
    "fresh process": times(fresh / fasttext.freshRate),
    "loading, ms": median(runs.map(({ loadMs }) => loadMs)).toFixed(0),
  };
}

async function trained(
  corpus: string,
  recipe: string,
  file: string,
): Promise<{ seconds: number; accuracy: number; macroF1: number }> {
  const input = { rows: readCorpus(corpus, "train"), recipe, file };
  const seconds = runProbe<number>("training", input);
  const test = readCorpus(corpus, "test");
  const predictions = await (await loadModel<Model>(readFileSync(file))).predict(test.map(({ text }) => text));
  const report = classificationReport(
    test.map(({ label }) => label),
    predictions.map(({ label }) => label),
  );
  return { seconds, accuracy: report.accuracy, macroF1: report.macro.f1 };
}

async function eachCorpus(corpora: readonly string[], file: string): Promise<void> {
  const [scores, training, speeds]: [Record<string, number>[], Cells[], Cells[]] = [[], [], []];
  for (const corpus of corpora) {
    console.error(corpus);
    const files = ["--train", ...paths([corpus], "train"), "--test", ...paths([corpus], "test")];
    const results = runPeer<PeerResult>("classic", [...files, "--warm-up", ...paths(warmUpFor(corpus), "test")]);
    const peers = Object.fromEntries(results.map((result) => [result.peer, result]));
    const svm = await trained(corpus, "svm", file);
    const fast = await trained(corpus, "fast", file);
    const theirs = Object.fromEntries(results.map(({ peer, accuracy }) => [peer, accuracy]));
    scores.push({
      fast: fast.accuracy,
      svm: svm.accuracy,
      "best peer": Math.max(...Object.values(theirs)),
      ...theirs,
      "fast's macro-F1": fast.macroF1,
      "best peer's": Math.max(...results.map(({ macroF1 }) => macroF1)),
    });
    training.push({
      corpus,
      rows: readCorpus(corpus, "train").length.toLocaleString("en"),
      "fast, s": fast.seconds.toFixed(2),
      "against sklearn-stack": times(peers["sklearn-stack"].trainSeconds / fast.seconds),
      "svm, s": svm.seconds.toFixed(2),
      "against sklearn": times(peers.sklearn.trainSeconds / svm.seconds),
    });
    speeds.push(predicting(file, corpus, peers.fasttext));
  }
  const names = Object.keys(scores[0]);
  const cells = (value: (name: string) => number): Cells =>
    Object.fromEntries(names.map((name) => [name, percent(value(name))]));
  printTable("Test accuracy, each corpus alone", [
    ...scores.map((row, at) => ({ corpus: corpora[at], ...cells((name) => row[name]) })),
    { corpus: "mean", ...cells((name) => mean(scores.map((row) => row[name]))) },
  ]);
  printTable("Training, from raw text in a fresh process", training);
  printTable("Predicting with fast, one thread", speeds);
}

function bundled(): void {
  const timed = ["sau18", "uci-roman", "rusad"];
  const files = ["--train", ...paths(SENTIMENT_CORPORA, "train"), "--test", ...paths(timed, "test")];
  const results = runPeer<PeerResult>("classic", [
    ...files,
    "--peers",
    "fasttext",
    "--warm-up",
    ...paths(warmUpFor(""), "test"),
  ]);
  printTable(
    "Predicting with the bundled model, one thread",
    timed.map((corpus, at) => predicting(BUNDLED, corpus, results[at])),
  );

  const sentences = testTexts(SENTIMENT_CORPORA).filter((text) => text.length <= 200);
  const runs = [1, 2, 3, 4, 5].map(() => runProbe<Record<string, number>>("first-answer", sentences));
  const middle = (name: string): number => median(runs.map((run) => run[name]));
  printTable("One text a call", [
    {
      "import to first answer, ms": middle("firstMs").toFixed(0),
      "later calls, median µs": (1000 * middle("medianMs")).toFixed(1),
      "99th percentile µs": (1000 * middle("slowMs")).toFixed(1),
    },
  ]);
}

export async function run(args: string[]): Promise<void> {
  const corpora = args.length === 0 ? SINGLE_LABEL_CORPORA : args.filter((name) => name !== "bundled");
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  try {
    if (corpora.length > 0) await eachCorpus(corpora, join(folder, "model"));
    if (args.length === 0 || args.includes("bundled")) bundled();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Word vectors against gensim: `npm run bench -- vectors [training|files|memory|units]...`.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import { argmaxRows, pipeline } from "@urdu-sa/core";
import { type WordVectorsOptions, similarity, textVectors, trainWordVectors } from "@urdu-sa/embeddings";
import { loadVectors, saveVectors } from "@urdu-sa/embeddings/node";
import { type Interval, compareSystems } from "@urdu-sa/metrics";
import { parse } from "csv-parse/sync";
import { runCommand } from "../command.js";
import { corpusPath, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { mean, median, percent, printTable, times } from "../table.js";

const SEEDS = [0, 1, 2];
const EPOCHS = 5;
const MEGABYTE = 1e6;

interface Run {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly cosines: readonly (number | null)[];
}

const newsTexts = (): string[] => readCorpus("urdu-news", "train").map(({ text }) => text);

/** Pearson's correlation of the ranks, where ties share their mean rank. */
function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) =>
    values.map((value) => values.reduce((rank, other) => rank + Math.sign(value - other), 0)),
  );
  return a.reduce((sum, rank, at) => sum + rank * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
}

async function training(): Promise<void> {
  const texts = newsTexts();
  const threads = availableParallelism();
  const judged = parse<Record<string, string>>(readFileSync(corpusPath("wordsim", "wordSim353.csv")), {
    columns: true,
  });
  const pairs = judged.map(({ P1, P2 }) => [P1.trim(), P2.trim()]);

  async function ours(options: WordVectorsOptions): Promise<Run> {
    const [start, cpuStart] = [performance.now(), process.cpuUsage()];
    const vectors = await trainWordVectors(texts, { threads, learningRate: 0.025, ...options });
    const seconds = (performance.now() - start) / 1000;
    const { user, system } = process.cpuUsage(cpuStart);
    return {
      seconds,
      cpuSeconds: (user + system) / 1e6,
      cosines: pairs.map(([a, b]) => similarity(vectors, a, b) ?? null),
    };
  }

  const speeds = [];
  const scores = [];
  for (const model of ["skip-gram", "cbow"] as const) {
    const runs = { gensim: [] as (Run & { tokens: number })[], ours: [] as Run[] };
    for (const seed of SEEDS) {
      const args = [corpusPath("urdu-news", "train.csv"), model, seed, threads, JSON.stringify(pairs)];
      runs.gensim.push(...runPeer<Run & { tokens: number }>("vectors", ["train", ...args.map(String)]));
      runs.ours.push(await ours({ model, seed }));
    }
    const lockFree = [await ours({ model, lockFree: true })];
    const systems = { gensim: runs.gensim, "urdu-sa": runs.ours, "urdu-sa, lock-free": lockFree };
    const shared = pairs.flatMap((_, at) =>
      runs.gensim[0].cosines[at] === null || runs.ours[0].cosines[at] === null ? [] : at,
    );
    const truth = shared.map((at) => Number(judged[at].score));
    const typical = (of: Run[], time: "seconds" | "cpuSeconds"): number => median(of.map((run) => run[time]));
    for (const [system, own] of Object.entries(systems)) {
      speeds.push({
        model,
        system,
        "words a second": (EPOCHS * runs.gensim[0].tokens) / typical(own, "seconds"),
        "against gensim": times(typical(runs.gensim, "seconds") / typical(own, "seconds")),
        "CPU seconds": typical(own, "cpuSeconds").toFixed(1),
      });
      const bySeed = own.map(({ cosines }) =>
        spearman(
          truth,
          shared.map((at) => cosines[at] as number),
        ),
      );
      scores.push({
        model,
        system,
        "pairs covered": `${own[0].cosines.filter((cosine) => cosine !== null).length} of ${pairs.length}`,
        "pairs scored": shared.length,
        Spearman: mean(bySeed).toFixed(3),
        "by seed": bySeed.map((score) => score.toFixed(3)).join(", "),
      });
    }
  }
  printTable(`Training on urdu-news from raw text, ${threads} threads (words as gensim counts them)`, speeds);
  printTable("Word similarity, on the pairs that both cover", scores);
}

async function files(folder: string): Promise<void> {
  const names = [".bin", ".bin.gz", ".vec", ".vec.gz"];
  const vectors = await trainWordVectors(newsTexts(), { epochs: 1, maxWords: 3000 });
  writeFileSync(join(folder, "words.json"), JSON.stringify(vectors.words));
  writeFileSync(join(folder, "values"), vectors.values);
  for (const name of names) await saveVectors(join(folder, `ours${name}`), vectors);
  const [equal] = runPeer<Record<string, boolean>>("vectors", ["exchange", folder, ...names]);
  const verdict = (isEqual: boolean): string => (isEqual ? "equal" : "DIFFERENT");
  const rows = names.map(async (name) => ({
    file: name,
    "gensim loads ours": verdict(equal[name]),
    "we load gensim's": verdict(isDeepStrictEqual(await loadVectors(join(folder, `gensim${name}`)), vectors)),
  }));
  printTable("Files: every word and every number", await Promise.all(rows));
}

async function memory(folder: string): Promise<void> {
  const lines = newsTexts()
    .map((text) => `${text.replace(/\s+/g, " ")}\n`)
    .join("");
  const rows = [];
  // At the same minimum count, ten copies make every word frequent enough, and so grow the vocabulary too.
  for (const [copies, minCount] of [
    [1, 5],
    [10, 50],
    [10, 5],
  ]) {
    const [input, output] = [join(folder, `${copies}.txt`), join(folder, `${copies}.bin`)];
    writeFileSync(input, "");
    for (let copy = 0; copy < copies; copy++) appendFileSync(input, lines);
    const peak =
      MEGABYTE *
      runCommand(["embed", "train", input, "-o", output, "--epochs", "1", "--min-count", `${minCount}`]).megabytes;
    const { words, values } = await loadVectors(output, { normalize: false });
    rows.push({
      "copies of urdu-news": copies,
      "minimum count": minCount,
      words: words.length,
      "vectors, MB": Math.round(values.byteLength / MEGABYTE),
      "peak, MB": Math.round(peak / MEGABYTE),
      "above the vectors, MB": Math.round((peak - values.byteLength) / MEGABYTE),
    });
  }
  printTable("Memory of `urdu-sa embed train`, one epoch", rows);
}

async function units(): Promise<void> {
  const [train, test] = [readCorpus("sau18-binary", "train"), readCorpus("sau18-binary", "test")];
  const classes = [...new Set(train.map(({ label }) => label))];
  const labels = Int32Array.from(train, ({ label }) => classes.indexOf(label));
  const data = { inputs: train.map(({ text }) => text), labels, classes: classes.length };
  const systems = [];
  for (const name of ["words", "bigrams", "trigrams", "compounds"] as const) {
    const features = textVectors({ training: { units: name, minCount: 2, epochs: 15 }, weighting: "idf" });
    const runs = [];
    for (const seed of SEEDS) {
      const classifier = await pipeline(features, logisticRegression()).fit(data, { seed });
      const answers = argmaxRows(await classifier.predict(test.map(({ text }) => text)));
      runs.push(Array.from(answers, (answer) => classes[answer]));
    }
    systems.push({ name, runs });
  }
  const comparison = await compareSystems(
    test.map(({ label }) => label),
    systems,
    { seed: 0 },
  );
  const range = ({ estimate, low, high }: Interval): string =>
    `${percent(estimate)} (${percent(low)} to ${percent(high)})`;
  printTable(
    "Units under logistic regression on IDF-weighted means: sau18-binary, three seeds, 95% intervals",
    comparison.systems.map(({ name, accuracy, macroF1 }) => ({
      units: name,
      accuracy: range(accuracy),
      "macro-F1": range(macroF1),
    })),
  );
  printTable(
    "Differences in accuracy between units",
    comparison.pairs.map(({ first, second, difference, adjustedPValue }) => ({
      pair: `${first} - ${second}`,
      points: range(difference),
      "p (Holm)": adjustedPValue,
    })),
  );
}

const PARTS = new Map(Object.entries({ training, files, memory, units }));

export async function run(args: string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-vectors-"));
  try {
    for (const name of args.length > 0 ? args : PARTS.keys()) {
      const part = PARTS.get(name);
      if (!part) throw new Error(`There is no part "${name}". The parts are: ${[...PARTS.keys()].join(", ")}.`);
      await part(folder);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

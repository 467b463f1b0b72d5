// One entry's answers for one corpus. Every answer of ours comes from a model that was trained, saved and loaded again.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TrainingHistory, encoderRuntime, trainingHistory } from "@urdu-sa/classifiers-dl";
import { type Description, type Saved, type TokenRows, createRandom, decodeModelFile, range } from "@urdu-sa/core";
import { kindsIn } from "@urdu-sa/core/internal";
import { nearDuplicateGroups } from "@urdu-sa/embeddings";
import { kFold } from "@urdu-sa/metrics";
import { loadModel, train } from "@urdu-sa/sentiment";
import { mapDescriptions, withOptions } from "@urdu-sa/sentiment/internal";
import { type Row, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { mean } from "../table.js";
import { cached, shelfOf, timed } from "./cache.js";
import type { Entry } from "./paper.js";
import { cachingExecutor, catalog, plugins } from "./shared-work.js";

export interface Settings {
  readonly corpus: string;
  /** The most training rows of a corpus. */
  readonly rows?: number;
  /** The most epochs of any network. */
  readonly epochs?: number;
  readonly vectors?: { readonly file: string; readonly limit?: number };
  readonly seed: number;
}

export interface Cell {
  readonly answers: readonly (string | null)[];
  /** Each row's probability of the first label in sorted order. Peers give none. */
  readonly chances?: readonly number[];
  /** The CPU time of one fit, from raw text. */
  readonly seconds: number;
  readonly history?: TrainingHistory;
}

interface Trial {
  readonly training: readonly Row[];
  readonly texts: readonly string[];
  readonly labels: readonly string[];
  readonly seed: number;
}

/** Always the same rows, and a smaller sample is part of a larger. */
function sample(rows: readonly Row[], count = rows.length): readonly Row[] {
  if (count >= rows.length) return rows;
  return Array.from(createRandom(0).shuffle(range(rows.length)).slice(0, count).sort(), (row) => rows[row]);
}

export const trainingRows = (corpus: string, most?: number): readonly Row[] =>
  sample(readCorpus(corpus, "train"), most);

export const scoredRows = ({ folds }: Entry, { corpus, rows }: Settings): readonly Row[] =>
  folds ? trainingRows(corpus, rows) : readCorpus(corpus, "test");

async function ourTrial(recipe: Description, trial: Trial, vectors: Settings["vectors"]): Promise<Cell> {
  const { training, texts, labels, seed } = trial;
  const executor = kindsIn(recipe).includes("dl/frozen-encoder") ? cachingExecutor() : undefined;
  const options = { recipe, plugins, seed, executor, threads: 1, ...(vectors && { vectors }) };
  const { value: trained, seconds } = await timed(() => train(training, options));
  const bytes = await trained.save();
  trained.dispose();
  const model = await loadModel(bytes, { plugins });
  const predictions = await model.predict(texts, { labels: labels.filter((label) => model.labels.includes(label)) });
  model.dispose();
  const isNetwork = (recipe.options?.learner as Description | undefined)?.kind.startsWith("dl/");
  const saved = (): Saved => (decodeModelFile(bytes) as { classifier: Saved }).classifier;
  return {
    answers: predictions.map(({ label }) => label),
    chances: predictions.map(({ probabilities }) => probabilities[labels[0]] ?? 0),
    seconds,
    history: isNetwork ? trainingHistory(catalog.classifier(saved())) : undefined,
  };
}

function spelt(outputs: readonly string[] | TokenRows): readonly string[] {
  if (!("ids" in outputs)) return outputs;
  const { rows, offsets, ids, vocabulary } = outputs;
  const words = (row: number): string[] =>
    Array.from(ids.subarray(offsets[row], offsets[row + 1]), (id) => vocabulary[id]);
  return Array.from(range(rows), (row) => words(row).join(" "));
}

/** The papers' preprocessing has no twin in Python, so a peer reads our words and is charged for their time. */
async function peerTrial({ peer, features, epochs }: Entry, { training, texts, seed }: Trial): Promise<Cell> {
  const raw = training.map(({ text }) => text);
  const { value: fitted, seconds } = await timed(async () => features?.fit(raw));
  const read = async (given: readonly string[]): Promise<readonly string[]> =>
    fitted ? spelt((await fitted.transform.apply(given)) as TokenRows) : given;
  const labels = training.map(({ label }) => label);
  const file = join(shelfOf("peers"), `${process.pid}.json`);
  writeFileSync(file, JSON.stringify({ texts: await read(raw), labels, asked: await read(texts), epochs, seed }));
  const [cell] = runPeer<Cell>("papers", [peer as string, file]);
  rmSync(file);
  return { ...cell, seconds: cell.seconds + seconds };
}

function capped(entry: Entry, most = Infinity): Entry {
  const cap = (part: Description): Description =>
    Number(part.options?.epochs) > most ? withOptions(part, { epochs: most }) : part;
  const { recipe, epochs } = entry;
  return { ...entry, recipe: recipe && mapDescriptions(recipe, cap), epochs: epochs && Math.min(epochs, most) };
}

export async function cellOf(given: Entry, settings: Settings): Promise<Cell> {
  const entry = capped(given, settings.epochs);
  const { recipe, peer, epochs, folds, share = 1, trainOn = [settings.corpus] } = entry;
  const { seed } = settings;
  const vectors = entry.vectors ? settings.vectors : undefined;
  const version = vectors && { ...vectors, changed: statSync(vectors.file).mtimeMs };
  const encodes = recipe && kindsIn(recipe).some((kind) => kind === "dl/frozen-encoder" || kind === "dl/fine-tuned");
  const runtime = encodes ? await encoderRuntime() : undefined;
  const scored = scoredRows(entry, settings);
  const labels = [...new Set(scored.map(({ label }) => label))].sort();

  function run(rows: readonly Row[], asked: readonly Row[]): Promise<Cell> {
    const training = sample(rows, Math.round(share * rows.length));
    const trial = { training, texts: asked.map(({ text }) => text), labels, seed };
    return cached(
      "cells",
      { recipe: recipe ?? entry.features?.description, peer, epochs, version, runtime, trial },
      () => (peer ? peerTrial(entry, trial) : ourTrial(recipe as Description, trial, vectors)),
    );
  }

  if (!folds) {
    const rows = trainOn.flatMap((corpus) => trainingRows(corpus, settings.rows));
    return run([...new Map(rows.map((row) => [row.text, row])).values()], scored);
  }
  const groups = await nearDuplicateGroups(scored.map(({ text }) => text));
  const take = (rows: Int32Array): Row[] => Array.from(rows, (row) => scored[row]);
  const answers = new Array<string | null>(scored.length);
  const seconds: number[] = [];
  for (const { train, test } of kFold({ labels: scored.map(({ label }) => label), groups }, { folds, seed })) {
    const cell = await run(take(train), take(test));
    test.forEach((row, at) => (answers[row] = cell.answers[at]));
    seconds.push(cell.seconds);
  }
  return { answers, seconds: mean(seconds) };
}

// The bundled models. `npm run bench -- bundled [sentiment|behaviour|emotion|topic]` runs all or one of those parts, and
// `npm run bench -- bundled left-out [CORPUS...]` rebuilds `sentiment` without each corpus in turn, which takes longer.
import { loadBundled as loadEmotion } from "@urdu-sa/emotion";
import { accuracy, classificationReport } from "@urdu-sa/metrics";
import { type Model, loadBundled } from "@urdu-sa/sentiment";
import { loadBundled as loadTopic } from "@urdu-sa/topic";
import { withOneEmotion } from "../../models/emotion.js";
import { SEED, fitModel } from "../../models/fit.js";
import { sentimentPlan } from "../../models/sentiment.js";
import { withOwnTopics } from "../../models/topic.js";
import { readDevelopment } from "../../models/written.js";
import { BEHAVIOUR_FILES, readBehaviour } from "../behaviour.js";
import { fewRowsOf, trainWithHeadStart } from "../bundled/head-start.js";
import { leaveOut } from "../bundled/left-out.js";
import { nameSwaps } from "../bundled/name-swaps.js";
import { asFiles, pooledPeer } from "../bundled/pooled-peer.js";
import { type Answers, answersOf, calibrationError, labelsOf, predictAmong, textsOf } from "../bundled/scoring.js";
import { type Row, SENTIMENT_CORPORA, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { mean, percent, printTable } from "../table.js";

interface Contest {
  readonly corpus: string;
  readonly answers: Answers;
  readonly peer: number;
}

function printContests(title: string, contests: readonly Contest[]): void {
  const line = (corpus: string, some: readonly Contest[]): Record<string, string> => {
    const [ours, peer] = [mean(some.map(({ answers }) => mean(answers.right))), mean(some.map(({ peer }) => peer))];
    return {
      Corpus: corpus,
      Accuracy: percent(ours),
      sklearn: percent(peer),
      Lead: percent(ours - peer),
      "Calibration error": calibrationError(...some.map(({ answers }) => answers)).toFixed(3),
    };
  };
  printTable(title, [...contests.map((contest) => line(contest.corpus, [contest])), line("all", contests)]);
}

async function sentiment(): Promise<void> {
  const model = await loadBundled();
  const tests = SENTIMENT_CORPORA.map((name) => readCorpus(name, "test"));
  const peer = pooledPeer(
    SENTIMENT_CORPORA.flatMap((name) => readCorpus(name, "train")),
    tests,
  );
  const contests = tests.map(async (rows, at) => ({
    corpus: SENTIMENT_CORPORA[at],
    answers: await answersOf(model, rows),
    peer: accuracy(labelsOf(rows), peer[at]),
  }));
  printContests("sentiment on the test parts", await Promise.all(contests));
  const { swaps, changed } = await nameSwaps(model, textsOf(tests.flat()));
  printTable("Names swapped in the test parts", [{ Swaps: swaps, "Answers changed, %": percent(changed / swaps) }]);
}

async function leftOut(names: readonly string[]): Promise<void> {
  const contests: Contest[] = [];
  const headStarts: Contest[] = [];
  for (const corpus of names.length > 0 ? names : SENTIMENT_CORPORA) {
    const [others, test] = [await leaveOut(corpus), readCorpus(corpus, "test")];
    const model = await fitModel(await sentimentPlan((name) => others.get(name) ?? [], SEED), SEED);
    const [peer] = pooledPeer([...others.values()].flat(), [test]);
    const contest = { corpus, answers: await answersOf(model, test), peer: accuracy(labelsOf(test), peer) };
    contests.push(contest);
    const few = fewRowsOf(corpus);
    const answers = await answersOf(await trainWithHeadStart(model, few), test);
    headStarts.push({ corpus, answers, peer: accuracy(labelsOf(test), pooledPeer(few, [test])[0]) });
    console.error(`${corpus}: ${percent(mean(contest.answers.right))} against ${percent(contest.peer)}`);
  }
  printContests("sentiment on the test part of a corpus that was left out", contests);
  printContests("fast on 500 rows of that corpus, with that model as its head start", headStarts);
}

async function shareRight(model: Model, rows: readonly Row[]): Promise<string> {
  return percent(accuracy(labelsOf(rows), labelsOf(await model.predict(textsOf(rows)))));
}

async function behaviour(): Promise<void> {
  const model = await loadBundled();
  for (const file of BEHAVIOUR_FILES) {
    const all = readBehaviour(file);
    const lines = [...new Set(all.map(({ kind }) => kind)), "all"].map(async (name) => {
      const rows = all.filter(({ kind }) => name === "all" || kind === name);
      const trainedOn = model.trainedOn(textsOf(rows)).filter(Boolean).length;
      return { Kind: name, Sentences: rows.length, "Trained on": trainedOn, Accuracy: await shareRight(model, rows) };
    });
    printTable(`sentiment on ${file}`, await Promise.all(lines));
  }
}

async function againstPeers(
  model: Model,
  corpus: string,
  relabel: (rows: Row[]) => Row[],
): Promise<Record<string, string>> {
  const [train, test] = [relabel(readCorpus(corpus, "train")), relabel(readCorpus(corpus, "test"))];
  const peers = asFiles([train, test], (paths) =>
    runPeer<{ peer: string; macroF1: number }>("classic", ["--train", paths[0], "--test", paths[1]]),
  );
  const best = peers.reduce((a, b) => (b.macroF1 > a.macroF1 ? b : a));
  const among = classificationReport(labelsOf(test), labelsOf(await predictAmong(model, test)));
  const open = classificationReport(labelsOf(test), labelsOf(await model.predict(textsOf(test))));
  return {
    Corpus: corpus,
    Accuracy: percent(among.accuracy),
    "Macro-F1": percent(among.macro.f1),
    "Best peer": `${percent(best.macroF1)} (${best.peer})`,
    "Macro-F1, any label allowed": percent(mean(open.classes.filter(({ support }) => support).map(({ f1 }) => f1))),
    "Calibration error": calibrationError(await answersOf(model, test)).toFixed(3),
  };
}

async function covered(
  name: string,
  model: Model,
  corpora: string[],
  relabels: ((rows: Row[]) => Row[])[],
): Promise<void> {
  const lines = [];
  for (const [at, corpus] of corpora.entries()) lines.push(await againstPeers(model, corpus, relabels[at]));
  printTable(`${name} on the test parts`, lines);
  const sentences = readDevelopment(name);
  const inUrdu = sentences.filter(({ text }) => /\p{Script=Arabic}/u.test(text));
  const inRoman = sentences.filter((row) => !inUrdu.includes(row));
  printTable(`${name} on its ${sentences.length} development sentences`, [
    { "Urdu script": await shareRight(model, inUrdu), Roman: await shareRight(model, inRoman) },
  ]);
}

const PARTS = new Map(
  Object.entries({
    sentiment,
    behaviour,
    emotion: async () =>
      covered("emotion", await loadEmotion(), ["roman-emotions", "urdu-emotions"], [(rows) => rows, withOneEmotion]),
    topic: async () =>
      covered("topic", await loadTopic(), ["roman-topics", "urdu-news"], [withOwnTopics, (rows) => rows]),
  }),
);

export async function run(args: string[]): Promise<void> {
  if (args[0] === "left-out") return leftOut(args.slice(1));
  for (const name of args.length > 0 ? args : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part)
      throw new Error(`There is no part "${name}". The parts are: ${[...PARTS.keys(), "left-out"].join(", ")}.`);
    await part();
  }
}

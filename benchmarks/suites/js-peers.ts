// `fast` beside the classifiers of natural and nlp.js, each in a fresh process. `--cpu` counts CPU time, not the clock.
import { createRandom } from "@urdu-sa/core";
import { accuracy } from "@urdu-sa/metrics";
import { readCorpus } from "../corpora.js";
import { installOnDemand } from "../on-demand.js";
import { runProbe } from "../probe.js";
import { percent, printTable, times } from "../table.js";

type Clock = "seconds" | "cpuSeconds";

interface Outcome {
  readonly labels: (string | null)[];
  readonly training: Record<Clock, number>;
  readonly predicting: Record<Clock, number>;
}

const CORPORA = ["sau18", "rusa19"];

/** natural's logistic regression holds a dense row for each text, and needs most of a minute for 300 of them. */
const CONTESTS = [
  { rows: Infinity, peers: ["nlp.js", "natural Bayes"] },
  { rows: 200, peers: ["natural logistic"] },
];

function* contests(corpus: string, clock: Clock): Generator<Record<string, string | number>> {
  const shuffled = createRandom(0).shuffle(readCorpus(corpus, "train"));
  const test = readCorpus(corpus, "test");
  const actual = test.map(({ label }) => label);
  const warmUp = ["urdu-news", "multisenti", "daraz", "urdu-products"].flatMap((name) => readCorpus(name, "test"));
  const shared = {
    peers: installOnDemand(),
    texts: test.map(({ text }) => text),
    warmUp: createRandom(0).shuffle(warmUp.map(({ text }) => text)),
  };
  for (const contest of CONTESTS) {
    const rows = shuffled.slice(0, contest.rows);
    let fast: Outcome | undefined;
    for (const system of ["fast", ...contest.peers]) {
      console.error(`${corpus}, ${rows.length} rows, ${system}`);
      const outcome = runProbe<Outcome>("js-classifier", { ...shared, system, rows });
      const { labels, training, predicting } = outcome;
      fast ??= outcome;
      yield {
        corpus,
        rows: rows.length,
        system,
        accuracy: percent(accuracy(actual, labels)),
        "training, s": training[clock].toFixed(2),
        "fast trains": outcome === fast ? "" : times(training[clock] / fast.training[clock]),
        "texts a second": Math.round(labels.length / predicting[clock]),
        "fast predicts": outcome === fast ? "" : times(predicting[clock] / fast.predicting[clock]),
      };
    }
  }
}

export async function run(args: string[]): Promise<void> {
  const named = args.filter((name) => name !== "--cpu");
  const clock = named.length < args.length ? "cpuSeconds" : "seconds";
  printTable(
    "Against natural and nlp.js",
    (named.length > 0 ? named : CORPORA).flatMap((corpus) => [...contests(corpus, clock)]),
  );
}

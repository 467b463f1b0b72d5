import { basename } from "node:path";
import type { Interval, Metric } from "@urdu-sa/metrics";
import type { RecipeComparison } from "@urdu-sa/sentiment";
import { type Command, Option } from "commander";
import { type LabelFlags, addExamples, addLabelOptions, notATable, repeated, wholeNumber } from "../arguments.js";
import { type ClusterFlags, redisOption, withCluster } from "../cluster.js";
import { printGrid } from "../grid.js";
import { readLabelled, sourceName } from "../input.js";
import { checkOutput, saveFile } from "../output.js";
import { withProgress } from "../progress.js";
import { type NetworkFlags, addNetworkOptions, loadPlugins, networkOptions, readRecipe } from "../recipes.js";
import { counted, note, percent, print, printJson } from "../terminal.js";

interface Flags extends LabelFlags, ClusterFlags, NetworkFlags {
  readonly recipe: string[];
  readonly folds?: number;
  readonly test?: string;
  readonly seeds?: number;
  readonly seed?: number;
  readonly metric?: Metric;
  readonly threads?: number;
  readonly learningCurves?: boolean;
  readonly pretrained: boolean;
  readonly json?: boolean;
  readonly report?: string;
}

const METRIC_NAMES: Record<Metric, string> = {
  accuracy: "accuracy",
  macroF1: "macro-F1",
  microF1: "micro-F1",
  weightedF1: "weighted F1",
};

const points = (share: number): string => (100 * share).toFixed(1);
const span = ({ low, high }: Interval): string => `${points(low)} to ${points(high)}`;

function design({ folds, seeds }: RecipeComparison, test?: string): string {
  return `${folds ? counted(folds, "fold") : `tested on ${test}`}, ${counted(seeds, "seed")}`;
}

async function printComparison(comparison: RecipeComparison, test?: string): Promise<void> {
  const { systems, pairs, metric, rows, groups, level, learningCurves } = comparison;
  const interval = `${100 * level}% interval`;
  const metrics = [...new Set<Metric>(["accuracy", "macroF1", metric])];
  await print(
    `${counted(rows, "row")} in ${counted(groups, "group")} of near-duplicates; ${design(comparison, test)}\n`,
  );
  await printGrid([
    ["recipe", ...metrics.flatMap((key) => [METRIC_NAMES[key], interval]), "seconds a fit", "texts a second"],
    ...systems.map((system) => [
      system.name,
      ...metrics.flatMap((key) => [percent(system[key].estimate), span(system[key])]),
      system.trainSeconds.toFixed(2),
      Math.round(system.textsPerSecond).toLocaleString("en"),
    ]),
  ]);
  if (pairs.length > 0) {
    await print(
      `\nDifferences in ${METRIC_NAMES[metric]}, by a paired bootstrap over groups, with Holm's correction\n`,
    );
    await printGrid([
      ["first", "second", "points", interval, "p", "better"],
      ...pairs.map(({ first, second, difference, adjustedPValue, significant }) => [
        first,
        second,
        points(difference.estimate),
        span(difference),
        adjustedPValue.toFixed(4),
        significant ? (difference.estimate > 0 ? first : second) : "cannot tell",
      ]),
    ]);
  }
  if (learningCurves) {
    await print(`\nHeld-out ${METRIC_NAMES[metric]} as the training rows grow\n`);
    await printGrid([
      ["rows", ...learningCurves.map(({ name }) => name)],
      ...learningCurves[0].points.map(({ rows }, at) => [
        rows,
        ...learningCurves.map(({ points }) => percent(points[at].mean)),
      ]),
    ]);
  }
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { report, folds, seeds, seed, metric, threads, learningCurves = report !== undefined, multiLabel } = flags;
  await checkOutput(report, [...files, flags.test, flags.vectors, ...flags.recipe]);
  // A report is passed on, so a recipe's folder is named only where that tells two apart.
  const short = flags.recipe.map((given) => basename(given));
  const names = new Set(short).size === short.length ? short : flags.recipe;
  const recipes = await Promise.all(
    flags.recipe.map(async (given, at) => ({ name: names[at], recipe: await readRecipe(given, report) })),
  );
  const { checkKnownLabels, checkTypos } = await import("@urdu-sa/datasets");
  const training = await readLabelled(files, flags);
  checkTypos(training.classes);
  const labels = training.classes.map(({ label }) => label);
  const testing = flags.test === undefined ? undefined : await readLabelled(flags.test, flags, labels);
  if (testing) checkKnownLabels(testing.classes, labels);

  const { compare } = await import("@urdu-sa/sentiment");
  const plugins = await loadPlugins(flags.threads);
  const options = {
    ...networkOptions(flags),
    recipes,
    test: testing?.rows,
    folds,
    seeds,
    seed,
    metric,
    threads,
    learningCurves,
    multiLabel,
    plugins,
  };
  const comparison = await withCluster(flags, (executor) =>
    withProgress((onProgress) =>
      compare(training.rows, { ...options, pretrained: flags.pretrained, executor, onProgress }),
    ),
  );
  const seen = `${counted(comparison.seenInTraining ?? 0, "test row")} of ${comparison.rows}`;
  const caveats = comparison.seenInTraining
    ? [`${seen} had a near-duplicate in training, which flatters every score.`]
    : [];
  if (comparison.headStarts.length > 0) {
    const ahead = comparison.headStarts.join(" and ");
    caveats.push(`${ahead} had the bundled model as a member. To learn from these rows only, add --no-pretrained.`);
  }
  caveats.forEach((caveat) => note(caveat));
  await (flags.json ? printJson(comparison) : printComparison(comparison, flags.test));

  if (report === undefined) return;
  const { compareReport } = await import("@urdu-sa/report");
  const seconds = comparison.systems.map(({ trainSeconds }) => trainSeconds);
  const page = {
    source: sourceName(files),
    design: design(comparison, flags.test && sourceName([flags.test])),
    comparison,
    seconds,
  };
  await saveFile(report, await compareReport({ ...page, caveats, learningCurves: comparison.learningCurves }));
  note(`Wrote ${report}.`);
}

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .summary("score recipes side by side")
    .description("Scores recipes side by side on the same rows, with intervals and significance.")
    .argument("<files...>", "tables of texts and labels, or - for standard input")
    .requiredOption("--recipe <name|file>", "a recipe to score; repeat it for each", repeated)
    .addOption(
      new Option("--folds <k>", "cross-validate (default: 5)").argParser(wholeNumber(2, 100)).conflicts("test"),
    )
    .option("--test <file>", "train on all rows and score on this file, in place of folds")
    .option("--seeds <n>", "repeat with this many seeds, and average (default: 1)", wholeNumber(1, 100))
    .option("--seed <n>", "the first seed (default: 0)", wholeNumber(0))
    .addOption(
      new Option("--metric <name>", "the score to test (default: accuracy, or macroF1 with --multi-label)").choices(
        Object.keys(METRIC_NAMES),
      ),
    )
    .option("--multi-label", "a text may have several labels: a|b, none, or 0/1 columns")
    .option(
      "--learning-curves",
      "also score each recipe on growing shares of the training rows (default with --report)",
    )
    .option("--no-learning-curves", "leave them out of the report, which saves time")
    .option("--threads <n>", "threads to train on (default: one a core, up to 8)", wholeNumber(1, 256))
    .addOption(redisOption())
    .option("--no-pretrained", "let no recipe take a head start from the bundled model")
    .option("--json", "print JSON, with scores from 0 to 1")
    .option("--report <file.html>", "also write a page with charts", notATable)
    .action(run);
  addExamples(addLabelOptions(addNetworkOptions(command)), [
    "compare reviews.csv --recipe fast --recipe svm",
    "compare train.csv --test test.csv --recipe fast --recipe mine.json --seeds 3 --report compare.html",
  ]);
}

// From a table's cells to its printed rows.
import { nearDuplicateGroups } from "@urdu-sa/embeddings";
import {
  type Interval,
  accuracy,
  classificationReport,
  compareSystems,
  confusionMatrix,
  formatReport,
  holm,
  kFold,
  pairedTTest,
  rocCurve,
  wilcoxon,
} from "@urdu-sa/metrics";
import type { Row } from "../corpora.js";
import { mean, percent, printTable } from "../table.js";
import type { Cell } from "./cell.js";
import type { Extra } from "./paper.js";

export interface Scored {
  readonly name: string;
  /** One for each seed. */
  readonly cells: readonly Cell[];
}

/** The papers do not say what their tests pair. Here it is the accuracies on this many slices of the scored rows. */
const SLICES = 10;
const PAIRED_TESTS = { wilcoxon: ["Wilcoxon p", wilcoxon], "t-test": ["t-test p", pairedTTest] } as const;

const withInterval = ({ estimate, low, high }: Interval): string =>
  `${percent(estimate)} (${percent(low)} to ${percent(high)})`;
const chance = (p: number): string => (p < 0.001 ? "<0.001" : p.toFixed(3));

function printClasses(actual: readonly string[], { name, cells: [{ answers }] }: Scored): void {
  console.log(
    `\n${name}, class by class:\n\n\`\`\`text\n${formatReport(classificationReport(actual, answers))}\n\`\`\``,
  );
  const { labels } = confusionMatrix(actual, answers);
  const count = (label: string, within?: string): number =>
    answers.filter((answer, row) => answer === label && (within ?? actual[row]) === actual[row]).length;
  const rows = labels.map((label) => ({
    "True class": label,
    ...Object.fromEntries(labels.map((answer) => [`as ${answer}`, count(answer, label)])),
    "True share": percent(actual.filter((one) => one === label).length / actual.length),
    "Predicted share": percent(count(label) / actual.length),
  }));
  printTable("Confusion, and each class's share", rows);
}

function printEpochs(systems: readonly Scored[]): void {
  const histories = systems.flatMap(({ name, cells: [{ history }] }) => (history ? [{ name, ...history }] : []));
  const longest = Math.max(0, ...histories.map(({ epochs }) => epochs.length));
  const rows = Array.from({ length: longest }, (_, epoch) => {
    const scores = histories.map(({ name, epochs, keptEpoch }) => {
      const score = epochs[epoch]?.heldOutAccuracy;
      return [name, score === undefined ? "" : percent(score) + (epoch + 1 === keptEpoch ? ", kept" : "")];
    });
    return { Epoch: epoch + 1, ...Object.fromEntries(scores) };
  });
  if (longest > 0) printTable("Accuracy on the held-out tenth of the training rows", rows);
}

export async function printScores(
  title: string,
  rows: readonly Row[],
  systems: readonly Scored[],
  extras: readonly Extra[] = [],
): Promise<void> {
  const actual = rows.map(({ label }) => label);
  const groups = await nearDuplicateGroups(rows.map(({ text }) => text));
  const runs = systems.map(({ name, cells }) => ({ name, runs: cells.map(({ answers }) => answers) }));
  const comparison = await compareSystems(actual, runs, { groups, resamples: 4000 });
  const gaps = comparison.pairs.slice(0, systems.length - 1);
  const adjusted = holm(gaps.map(({ pValue }) => pValue));
  const slices = kFold({ labels: actual, groups }, { folds: SLICES }).map(({ test }) => [...test]);
  const bySlice = runs.map(({ runs }) =>
    slices.map((slice) => {
      const pick = <T>(values: readonly T[]): T[] => slice.map((row) => values[row]);
      return mean(runs.map((answers) => accuracy(pick(actual), pick(answers))));
    }),
  );
  const [firstLabel] = actual.toSorted();
  const outcomes = actual.map((label) => label === firstLabel);

  const lines: Record<string, string>[] = [];
  for (const [at, { name, cells }] of systems.entries()) {
    const averages = cells.map(({ answers }) => classificationReport(actual, answers).macro);
    const line: Record<string, string> = {
      System: name,
      Accuracy: withInterval(comparison.systems[at].accuracy),
      "P / R / F1": (["precision", "recall", "f1"] as const)
        .map((key) => percent(mean(averages.map((scores) => scores[key]))))
        .join(" / "),
    };
    if (extras.includes("auc") && new Set(actual).size === 2) {
      line.AUC = cells[0].chances
        ? percent(mean(cells.map((cell) => rocCurve(outcomes, cell.chances ?? []).area)))
        : "";
    }
    line["CPU s"] = mean(cells.map(({ seconds }) => seconds)).toFixed(1);
    lines.push(line);
    if (at === 0) continue;
    const { estimate, low, high } = gaps[at - 1].difference;
    line["Against the first"] = withInterval({ estimate: -estimate, low: -high, high: -low });
    line.p = chance(adjusted[at - 1]);
    for (const [extra, [column, test]] of Object.entries(PAIRED_TESTS)) {
      if (extras.includes(extra as Extra)) line[column] = chance((await test(bySlice[0], bySlice[at])).pValue);
    }
  }
  printTable(title, lines);
  if (extras.includes("classes")) printClasses(actual, systems[0]);
  if (extras.includes("epochs")) printEpochs(systems);
}

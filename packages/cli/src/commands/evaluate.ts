import type { Examples } from "@urdu-sa/datasets";
import type { EvaluateReportData, Heading } from "@urdu-sa/report";
import type { Evaluation, Example, MultiLabelEvaluation, PredictOptions } from "@urdu-sa/sentiment";
import type { Command } from "commander";
import { type LabelFlags, addExamples, addLabelOptions, notATable } from "../arguments.js";
import { readLabelled, sourceName } from "../input.js";
import {
  type AnyModel,
  type ModelFlags,
  addModelOptions,
  answerOf,
  choiceFor,
  explainerOf,
  findModel,
  modelName,
  openModel,
} from "../models.js";
import { checkOutput, saveFile } from "../output.js";
import { counted, note, print, printJson } from "../terminal.js";

interface EvaluateFlags extends LabelFlags, ModelFlags {
  readonly json?: boolean;
  readonly report?: string;
}

interface Trial {
  readonly model: AnyModel;
  readonly choice: PredictOptions;
  readonly examples: Examples<string | string[]>;
  readonly result: Evaluation | MultiLabelEvaluation;
}

async function score(files: readonly string[], flags: EvaluateFlags): Promise<Trial> {
  const { checkKnownLabels } = await import("@urdu-sa/datasets");
  const sentiment = await import("@urdu-sa/sentiment");
  const model = await openModel(await findModel(flags.model));
  const choice = await choiceFor(model, flags);
  const examples = await readLabelled(files, { ...flags, multiLabel: model.multiLabel }, model.labels);
  checkKnownLabels(examples.classes, model.labels);
  const result = model.multiLabel
    ? await sentiment.evaluateMultiLabel(model, examples.rows as { text: string; label: string[] }[])
    : await sentiment.evaluate(model, examples.rows as Example[], choice);
  return { model, choice, examples, result };
}

function caveatsOf({ model, choice, examples, result: { trainedOn } }: Trial): string[] {
  const caveats: string[] = [];
  if (trainedOn === examples.rows.length) {
    caveats.push("The model was trained on every one of these rows, so the scores say nothing about new texts.");
  } else if (trainedOn > 0) caveats.push(`Left out ${counted(trainedOn, "row")} that the model was trained on.`);
  const present = examples.classes.map(({ label }) => label).sort();
  const barred = present.filter((label) => choice.labels?.includes(label) === false);
  if (barred.length > 0) caveats.push(`--labels leaves out ${barred.join(", ")}, so those rows all count as wrong.`);
  if (model.multiLabel || choice.labels || present.length < 2 || present.length === model.labels.length) return caveats;
  const advice = `To choose among theirs only, add --labels ${present.join(",")}`;
  return [...caveats, `The model has more labels than these rows. ${advice}`];
}

async function reportOf({ model, choice, examples, result }: Trial, heading: Heading): Promise<string> {
  const { evaluateReport } = await import("@urdu-sa/report");
  const { nearDuplicateGroups } = await import("@urdu-sa/embeddings");
  const scored = [...examples.rows.keys()].filter((row) => result.counted[row]);
  const texts = scored.map((row) => examples.rows[row].text);
  return evaluateReport({
    ...heading,
    texts,
    actual: scored.map((row) => examples.rows[row].label) as EvaluateReportData["actual"],
    predicted: scored.map((row) => answerOf(result.predictions[row])) as EvaluateReportData["predicted"],
    labels: model.labels,
    probabilities: scored.map((row) => result.predictions[row].probabilities),
    groups: await nearDuplicateGroups(texts),
    voters: model.multiLabel ? undefined : model.info.scores,
    explain: explainerOf(model, choice),
  });
}

async function run(files: string[], flags: EvaluateFlags): Promise<void> {
  await checkOutput(flags.report, [...files, flags.model]);
  const trial = await score(files, flags);
  const caveats = caveatsOf(trial);
  caveats.forEach((caveat) => note(caveat));
  const { rows, accuracy, macroF1, coverage, trainedOn, report } = trial.result;
  if (flags.json) await printJson({ rows, accuracy, macroF1, coverage, trainedOn, report });
  else await print((await import("@urdu-sa/metrics")).formatReport(report));
  if (!flags.report) return;
  const heading = { source: sourceName(files), model: modelName(flags.model), caveats };
  await saveFile(flags.report, await reportOf(trial, heading));
  note(`Wrote the report to ${flags.report}.`);
}

export function addEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .summary("score a model on labelled rows")
    .description("Scores a model. A row with no answer counts as wrong, and rows that it was trained on are left out.")
    .argument("<files...>", "tables of texts and labels, or - for standard input");
  addModelOptions(command)
    .option("--json", "print the scores as JSON, from 0 to 1")
    .option("--report <file>", "also write a report, as one HTML page", notATable)
    .action(run);
  addExamples(addLabelOptions(command), [
    "evaluate test.csv --model reviews.model --report scores.html",
    "evaluate two-class.csv --labels negative,positive --json",
    "evaluate coded.csv --label-map 0=negative,1=positive,2=neutral",
  ]);
}

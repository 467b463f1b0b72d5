import { availableParallelism } from "node:os";
import type { Cluster } from "@urdu-sa/cluster";
import { InputError, OptionError, type Progress } from "@urdu-sa/core";
import { type OutputBatch, freshColumnNames } from "@urdu-sa/datasets";
import type { PredictFlags } from "../commands/predict.js";
import { type AnyModel, choiceFor, findModel, openModel } from "../models.js";
import { checkOutputs, saveFile } from "../output.js";
import { withProgress } from "../progress.js";
import { defaultFormat, requestedFormat, writeOutput } from "../table-output.js";
import { note } from "../terminal.js";
import { type Question, createAnswerer } from "./answers.js";
import { addedColumns, appendAnswers } from "./columns.js";
import { fileInput, typedInput } from "./input.js";
import { Summary } from "./summary.js";
import { answerAhead, answerBatches } from "./threads.js";

async function poseQuestion(flags: PredictFlags): Promise<{ question: Question; model: AnyModel }> {
  const source = await findModel(flags.model);
  // Batches are shared between threads, so a network needs none of its own.
  const model = await openModel(source, 1);
  const choice = await choiceFor(model, flags);
  const probabilities = flags.probabilities ? (choice.labels ?? model.labels) : undefined;
  const topics = flags.report !== undefined && source !== "topic";
  return { model, question: { model: source, choice, probabilities, explain: flags.explain, topics } };
}

export async function predict(files: readonly string[], flags: PredictFlags, cluster?: Cluster): Promise<void> {
  const { output, threads = availableParallelism() } = flags;
  if (flags.text && files.length > 0) throw new OptionError("Give files or --text, not both.");
  if ((flags.by || flags.dateColumn) && !flags.report) throw new OptionError("--by and --date-column need --report.");
  const requested = requestedFormat(flags);
  await checkOutputs([output, flags.report], [...files, flags.model]);
  const { question, model } = await poseQuestion(flags);
  const answer = await createAnswerer(question, cluster?.share(model) ?? model);
  const input = flags.text ? typedInput(flags.text) : await fileInput(files, flags);
  const report = flags.report
    ? (await import("./report.js")).startReport(input, model, question.choice, flags)
    : undefined;
  const added = addedColumns(question);
  const [answerColumn] = freshColumnNames(added, input.columns);
  if (answerColumn !== added[0]) note(`The input has such columns already, so the answers are in ${answerColumn}.`);

  const summary = new Summary();
  async function* labelled(onProgress?: (progress: Progress) => void): AsyncGenerator<OutputBatch> {
    const answered = cluster
      ? answerAhead(input.batches, answer, cluster.slots)
      : answerBatches(input.batches, answer, question, threads);
    for await (const [batch, answers] of answered) {
      report?.add(batch, answers);
      summary.add(answers);
      onProgress?.(input.progress(summary.rows));
      appendAnswers(batch.rows, answers);
      yield { columns: [...batch.columns, ...freshColumnNames(added, batch.columns)], rows: batch.rows };
    }
    // An empty pipe is ordinary, as when grep finds nothing, but must not replace a file.
    if (summary.rows === 0 && (!input.piped || output || report)) throw new InputError(`${input.name} has no rows.`);
  }
  const format = requested ?? defaultFormat(flags, input.tables);
  const sheet = input.tables.length === 1 ? input.tables[0].sheet : undefined;
  const target = { format, output, sheet, added: added.length };
  if (!output && process.stdout.isTTY) await writeOutput(labelled(), target);
  else await withProgress((onProgress) => writeOutput(labelled(onProgress), target));

  for (const table of input.tables) table.notes.forEach((line) => note(line));
  summary.note(output);
  if (!report || !flags.report) return;
  await saveFile(flags.report, await report.render());
  note(`Wrote the report to ${flags.report}.`);
}

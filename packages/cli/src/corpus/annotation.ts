import {
  type AgreedOptions,
  agreedLabels,
  annotatorAgreement,
  freshColumnNames,
  readAnnotations,
} from "@urdu-sa/datasets";
import type { TableFlags } from "../arguments.js";
import { printGrid } from "../grid.js";
import { sourcesOf, tableOptions } from "../input.js";
import { counted, note, percent, print, printJson } from "../terminal.js";
import { type OutputFlags, rowWriter } from "./rows.js";

interface AnnotatorFlags extends TableFlags {
  readonly annotators?: string[];
}

async function read(files: string[], flags: AnnotatorFlags): ReturnType<typeof readAnnotations> {
  const options = { ...tableOptions(flags), annotators: flags.annotators };
  const annotations = await readAnnotations(await sourcesOf(files), options);
  annotations.notes.forEach((line) => note(line));
  return annotations;
}

const shownKappa = (kappa: number | null): string => kappa?.toFixed(3) ?? "undefined";

export async function showAgreement(files: string[], flags: AnnotatorFlags & { json?: boolean }): Promise<void> {
  const { annotators, votes } = await read(files, flags);
  const agreement = annotatorAgreement(votes);
  const pairs = agreement.pairs.map((pair) => ({
    ...pair,
    first: annotators[pair.first],
    second: annotators[pair.second],
  }));
  if (flags.json) return printJson({ annotators, ...agreement, pairs });
  const { rows, unanimous, majority, fleiss } = agreement;
  await print(
    `Fleiss' kappa: ${shownKappa(fleiss.kappa)}, on ${counted(fleiss.rows, "row")} with ${fleiss.votes} votes`,
  );
  await print(`Unanimous: ${unanimous} of ${counted(rows, "row")} (${percent(unanimous / rows)})`);
  await print(`With a majority: ${majority} of ${counted(rows, "row")} (${percent(majority / rows)})\n`);
  await printGrid([
    ["first", "second", "rows", "agree", "Cohen's kappa"],
    ...pairs.map((pair) => [pair.first, pair.second, pair.rows, percent(pair.observed), shownKappa(pair.kappa)]),
  ]);
}

export async function keepAgreed(files: string[], flags: AnnotatorFlags & OutputFlags & AgreedOptions): Promise<void> {
  const write = await rowWriter(flags.output, files);
  const { columns, rows, votes, tables } = await read(files, flags);
  const { rule, minVotes, unclear } = flags;
  const labels = agreedLabels(votes, { rule, minVotes, unclear });
  const kept = labels.flatMap((label, at) => (label === null ? [] : [[...rows[at], label]]));
  const [added] = freshColumnNames(["label"], columns);
  await write({ columns: [...columns, added], rows: kept }, tables);
  note(`Kept ${kept.length} of ${counted(rows.length, "row")}. The agreed label is in the column "${added}".`);
}

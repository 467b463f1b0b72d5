// `npm run bench -- papers PAPER [TABLE...]` makes a paper's tables, and goes on from where it was stopped.
// docs/papers/README.md lists the options.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { setNetworkThreads } from "@urdu-sa/classifiers-dl";
import { type Cell, type Settings, cellOf, scoredRows, trainingRows } from "../papers/cell.js";
import { cnnLstm } from "../papers/cnn-lstm.js";
import { cword2vec } from "../papers/cword2vec.js";
import { mle } from "../papers/mle.js";
import { multinomialLr } from "../papers/multinomial-lr.js";
import type { Entry, Paper, Table } from "../papers/paper.js";
import { rrls } from "../papers/rrls.js";
import { type Scored, printScores } from "../papers/scoring.js";

const PAPERS = { mle, rrls, "cnn-lstm": cnnLstm, cword2vec, "multinomial-lr": multinomialLr };

const text = { type: "string" } as const;
const options = {
  ...{ rows: text, epochs: text, seeds: text, only: text, skip: text, vectors: text, "vectors-limit": text },
  corpus: { type: "string", multiple: true },
  short: { type: "boolean" },
  list: { type: "boolean" },
} as const;

class UsageError extends Error {}

function pick<T>(what: string, choices: Readonly<Record<string, T>>, name = ""): T {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new UsageError(`Name a ${what}, one of ${Object.keys(choices).join(", ")}, but "${name}" was given.`);
}

function count(flag: string, given?: string): number | undefined {
  if (given === undefined || /^[1-9]\d*$/.test(given)) return given === undefined ? given : Number(given);
  throw new UsageError(`--${flag} must be a whole number from 1, but is "${given}".`);
}

/** npm runs scripts in the project's root, and says here where the user was. */
const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? "", path);

async function printOne(
  table: Table,
  entries: readonly Entry[],
  given: Omit<Settings, "seed">,
  seeds = 1,
): Promise<void> {
  const systems: Scored[] = [];
  for (const entry of entries) {
    console.error(`${table.title}, ${given.corpus}: ${entry.name}`);
    const cells: Cell[] = [];
    for (let seed = 0; seed < seeds; seed++) cells.push(await cellOf(entry, { ...given, seed }));
    systems.push({ name: entry.name, cells });
  }
  const rows = scoredRows(entries[0], { ...given, seed: 0 });
  const sizes = [
    `${trainingRows(entries[0].trainOn?.[0] ?? given.corpus, given.rows).length.toLocaleString("en")} training rows`,
    entries[0].folds ? "cross-validated" : `${rows.length.toLocaleString("en")} test rows`,
    ...(given.epochs ? [`at most ${given.epochs} epochs`] : []),
    ...(seeds > 1 ? [`${seeds} seeds`] : []),
  ];
  await printScores(`${table.title}: \`${given.corpus}\`, ${sizes.join(", ")}`, rows, systems, table.extras);
}

async function runPaper(paper: Paper, args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.short) {
    const named = (line: string): boolean => positionals.length === 0 || positionals.includes(line.split(" ")[0]);
    const others = args.filter((arg) => arg !== "--short" && !positionals.includes(arg));
    const lines = Object.fromEntries(paper.short.map((line) => [line.split(" ")[0], line]));
    for (const name of positionals) pick("table of the short part", lines, name);
    for (const line of paper.short.filter(named)) await runPaper(paper, [...line.split(" "), ...others]);
    return;
  }
  const limit = count("vectors-limit", values["vectors-limit"]);
  const vectors = values.vectors === undefined ? undefined : { file: fromUser(values.vectors), limit };
  if (vectors && !existsSync(vectors.file)) throw new UsageError(`There is no vector file ${vectors.file}.`);
  const settings = { rows: count("rows", values.rows), epochs: count("epochs", values.epochs), vectors };
  const corpora = values.corpus?.map((name) => (/[/\\]/.test(name) ? fromUser(name) : name));
  const [only, skip] = [new RegExp(values.only ?? "", "i"), new RegExp(values.skip ?? "^$", "i")];
  const names = positionals.length > 0 ? positionals : Object.keys(paper.tables);
  let found = false;
  for (const [name, table] of names.map((name) => [name, pick("table", paper.tables, name)] as const)) {
    const entries = table.entries.filter(
      (one) => only.test(one.name) && !skip.test(one.name) && (vectors || !one.vectors),
    );
    if (entries.length === 0) continue;
    found = true;
    for (const corpus of corpora ?? table.corpora) {
      if (values.list) console.log([`${name}, ${corpus}:`, ...entries.map((one) => one.name)].join("\n  "));
      else await printOne(table, entries, { ...settings, corpus }, count("seeds", values.seeds));
    }
  }
  if (!found) throw new UsageError("--only and --skip leave no row. --list shows the rows' names.");
}

export async function run([name, ...args]: string[]): Promise<void> {
  setNetworkThreads(1);
  try {
    await runPaper(pick("paper", PAPERS, name)(), args);
  } catch (error) {
    if (!(error instanceof UsageError) && !(error as { code?: string }).code?.startsWith("ERR_PARSE_ARGS")) throw error;
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}

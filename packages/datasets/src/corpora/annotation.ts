// Corpus validation as in the CNN-LSTM paper: measure how far annotators agree, and keep the rows on which they do.
import { InputError, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { cohenKappa, fleissKappa } from "@urdu-sa/metrics";
import * as v from "valibot";
import { labelKey, tidyLabel } from "../labels/spelling.js";
import { LIMITS } from "../tables/limits.js";

/** `votes[row][annotator]`. An empty or missing cell means that the annotator did not label the row. */
export type Votes = readonly (readonly (string | number | null | undefined)[])[];

/** How far two annotators agree on the rows that both labelled. */
export interface PairAgreement {
  /** The two annotators, by their place in a row. */
  readonly first: number;
  readonly second: number;
  /** The rows that both labelled. */
  readonly rows: number;
  /** The share of those with the same label. */
  readonly observed: number;
  /** Cohen's kappa, or null where a single label was used throughout. */
  readonly kappa: number | null;
}

/** How far annotators agree, from `annotatorAgreement`. */
export interface Agreement {
  readonly rows: number;
  /** The rows that each rule of `agreedLabels` would keep. */
  readonly unanimous: number;
  readonly majority: number;
  /** Fleiss' kappa needs equally many votes a row, so it covers the rows with the commonest number of them. */
  readonly fleiss: { readonly kappa: number | null; readonly rows: number; readonly votes: number };
  /** Each pair of annotators with a row in common. */
  readonly pairs: readonly PairAgreement[];
}

const agreedOptions = v.strictObject({
  rule: v.optional(v.picklist(["majority", "unanimous"]), "majority"),
  /** A row with fewer votes has no label. */
  minVotes: v.optional(wholeNumber(1), 2),
  /** Labels such as "unclear", which count as votes but never win. */
  unclear: v.optional(v.array(v.string()), []),
});

/** The options of `agreedLabels`. */
export type AgreedOptions = v.InferInput<typeof agreedOptions>;

/** The votes with each label in the first of its spellings, so that `Pos` agrees with `positive `. */
function spelledAlike(votes: Votes): (string | undefined)[][] {
  const wrong = Array.isArray(votes) ? votes.findIndex((row) => !Array.isArray(row)) : 0;
  if (wrong >= 0) throw new InputError(`The votes must be an array of arrays, one a row, but row ${wrong} is none.`);
  const byKey = new Map<string, string>();
  const byCell = new Map<string, string>();
  const spell = (cell: string): string | undefined => {
    if (cell.trim() === "") return undefined;
    if (!byCell.has(cell)) {
      if (!byKey.has(labelKey(cell))) byKey.set(labelKey(cell), tidyLabel(cell));
      byCell.set(cell, byKey.get(labelKey(cell)) as string);
    }
    if (byKey.size <= LIMITS.classes) return byCell.get(cell);
    throw new InputError(`The annotators' columns hold more than the limit of ${LIMITS.classes} different labels.`);
  };
  return votes.map((row) => Array.from(row, (cell) => spell(String(cell ?? ""))));
}

const cast = (row: readonly (string | undefined)[]): string[] => row.filter((vote) => vote !== undefined);
const orNull = (kappa: number): number | null => (Number.isNaN(kappa) ? null : kappa);

/** Each row's label: the one with more than half of the votes cast, or with all of them. Null where there is none. */
export function agreedLabels(votes: Votes, options?: AgreedOptions): (string | null)[] {
  const { rule, minVotes, unclear } = parseOptions("agreedLabels", agreedOptions, options);
  const barred = new Set(unclear.map(labelKey));
  return spelledAlike(votes).map((row) => {
    const given = cast(row);
    const needed = rule === "unanimous" ? given.length : Math.floor(given.length / 2) + 1;
    const winner = given.find((label) => given.filter((other) => other === label).length >= needed);
    if (winner === undefined || given.length < minVotes) return null;
    return barred.size > 0 && barred.has(labelKey(winner)) ? null : winner;
  });
}

function pairAgreement(rows: readonly (string | undefined)[][], first: number, second: number): PairAgreement[] {
  const shared = rows.map((row) => cast([row[first], row[second]])).filter((both) => both.length === 2);
  if (shared.length === 0) return [];
  const observed = shared.filter(([a, b]) => a === b).length / shared.length;
  const [firsts, seconds] = [0, 1].map((side) => shared.map((both) => both[side]));
  return [{ first, second, rows: shared.length, observed, kappa: orNull(cohenKappa(firsts, seconds)) }];
}

/** Cohen's kappa for each pair of annotators, and Fleiss' kappa for all. */
export function annotatorAgreement(votes: Votes): Agreement {
  const rows = spelledAlike(votes);
  const bySize: string[][][] = [];
  for (const given of rows.map(cast)) if (given.length >= 2) (bySize[given.length] ??= []).push(given);
  if (bySize.length === 0)
    throw new InputError("Agreement needs a row that two annotators labelled, but there is none.");
  const usual = bySize.reduce((most, group) => (group.length >= most.length ? group : most));
  const annotators = [...Array(rows.reduce((most, row) => Math.max(most, row.length), 0)).keys()];
  const kept = (rule: AgreedOptions["rule"]): number =>
    agreedLabels(rows, { rule }).filter((label) => label !== null).length;
  return {
    rows: rows.length,
    unanimous: kept("unanimous"),
    majority: kept("majority"),
    fleiss: { kappa: orNull(fleissKappa(usual)), rows: usual.length, votes: usual[0].length },
    pairs: annotators.flatMap((a) => annotators.slice(a + 1).flatMap((b) => pairAgreement(rows, a, b))),
  };
}

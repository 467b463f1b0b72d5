// Finds the row that names the columns, below any title, or finds that there is none.
import { polarityOf } from "../labels/spelling.js";
import { type Row, isFilled, cellText } from "./cells.js";
import { isKnownName, namesTextOrLabel, readsAsHeader } from "./column-names.js";
import { isCode, profileColumn } from "./profile.js";

const MOST_TITLE_ROWS = 20;
const ROWS_COMPARED = 500;
const COLUMNS_COMPARED = 50;

const filledCount = (row: Row): number => row.filter(isFilled).length;

/** The commonest of the counts, or the largest of several that are as common. */
export function commonest(counts: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** How many of a row's cells speak for its being a header, and how many against. */
interface Evidence {
  /** For: names that we know or were given. */
  names: number;
  /** For: words above numbers, labels or longer texts. */
  unlike: number;
  /** Against: a label like those below it. */
  labels: number;
  /** Against: a number or date above others. */
  numbers: number;
  /** Against, unless a name is known. A question does not count, as a survey's headers are questions. */
  sentences: number;
}

function weigh(rows: readonly Row[], at: number, given: readonly (string | number)[]): Evidence {
  const isCopy = (row: Row): boolean => rows[at].every((cell, column) => cellText(cell) === cellText(row[column]));
  const below = rows.slice(at + 1, at + 1 + ROWS_COMPARED).filter((row) => !isCopy(row));
  const evidence = { names: 0, unlike: 0, labels: 0, numbers: 0, sentences: 0 };
  rows[at].forEach((cell, column) => {
    const value = cellText(cell).trim();
    if (value === "" || (column >= COLUMNS_COMPARED && !isKnownName(value, given))) return;
    const profile = profileColumn(below, column);
    const words = value.split(/\s+/, 10).length;
    const code = isCode(value) && !/^\p{L}+[ _]?\d{1,2}$/u.test(value);
    if (profile.repeats && profile.values.has(value.toLowerCase())) evidence.labels++;
    else if (isKnownName(value, given)) evidence.names++;
    else if (polarityOf(value) && profile.codeShare < 0.5) evidence.labels++;
    else if (code && (profile.codeShare > 0.5 || profile.filled === 0)) evidence.numbers++;
    else if (!isCode(value) && (profile.codeShare > 0.9 || profile.polarityShare > 0.9)) evidence.unlike++;
    else if (readsAsHeader(value)) evidence.unlike++;
    else if (profile.repeats && profile.filled >= 20 * profile.values.size) evidence.unlike += 0.5;
    else if (words > 3 && !/[?؟]$/.test(value)) evidence.sentences++;
  });
  return evidence;
}

/**
 * The header's index, "none" when the first row is data, or "unsure". The rows above a header must be narrower than
 * it, unless its names leave no doubt, so that no row of data is taken for a title.
 */
export function findHeader(rows: readonly Row[], given: readonly (string | number)[]): number | "none" | "unsure" {
  const filledRows = [...rows.keys()].filter((at) => rows[at].some(isFilled));
  if (filledRows.length === 0) return "none";
  const usual = commonest(filledRows.map((at) => filledCount(rows[at])));
  let best: { at: number; score: number } | undefined;
  let widest = 0;
  for (const [above, at] of filledRows.slice(0, MOST_TITLE_ROWS).entries()) {
    const filled = filledCount(rows[at]);
    if (filled <= widest && !rows[at].some((cell) => namesTextOrLabel(cellText(cell), given))) continue;
    const { names, unlike, labels, numbers, sentences } = weigh(rows, at, given);
    const score = 2 * (names - labels) + unlike - numbers - (names > 0 ? 0 : sentences);
    const apart = above <= 2 && !rows[at - 1]?.some(isFilled);
    const stands = filled > widest || names > 1 || (names > 0 && apart);
    const spans = names > 0 ? filled > 1 || rows[at].length >= usual || above === 0 : filled >= usual;
    if (stands && spans && score > (best?.score ?? 0)) best = { at, score };
    widest = Math.max(widest, filled);
  }
  if (best) return best.at;
  const { unlike, labels, numbers, sentences } = weigh(rows, filledRows[0], given);
  return usual === 1 || labels + numbers > 0 || (sentences > 0 && unlike < 1) ? "none" : "unsure";
}

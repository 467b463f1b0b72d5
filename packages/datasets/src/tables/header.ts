// Finds the row that names the columns, below any title, or finds that there is none.
import { polarityOf } from "../labels/spelling.js";
import { type Row, isFilled, textOf } from "./cells.js";
import { hintOf, isKnownName } from "./column-names.js";
import { isCode, profileColumn } from "./profile.js";

const MOST_TITLE_ROWS = 30;
const ROWS_COMPARED = 200;

const filledCount = (row: Row): number => row.filter(isFilled).length;

/** The commonest of the counts, or the largest of several that are as common. */
export function commonest(counts: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

interface Evidence {
  /** Cells that are known names, and do not come again below. */
  names: number;
  /** Cells unlike the numbers, labels or sentences below them. */
  unlike: number;
  /** Cells like those below them. */
  alike: number;
  sentences: number;
}

function weigh(rows: readonly Row[], at: number, given: readonly (string | number)[]): Evidence {
  const below = rows.slice(at + 1, at + 1 + ROWS_COMPARED);
  const evidence = { names: 0, unlike: 0, alike: 0, sentences: 0 };
  rows[at].forEach((cell, column) => {
    const value = textOf(cell).trim();
    if (value === "") return;
    const profile = profileColumn(below, column);
    const recurs = profile.repeats && profile.values.has(value.toLowerCase());
    const words = value.split(/\s+/, 10).length;
    const numeric = isCode(value) && !/^\p{L}+[ _]?\d{1,2}$/u.test(value);
    if (!recurs && isKnownName(value, given)) evidence.names++;
    else if (recurs || polarityOf(value) || (numeric && profile.codeShare > 0.5)) evidence.alike++;
    else if (!isCode(value) && (profile.codeShare > 0.9 || profile.polarityShare > 0.9)) evidence.unlike++;
    else if (words <= 3 && profile.meanWords > words && hintOf(value)) evidence.unlike++;
    else if (profile.repeats && profile.filled >= 20 * profile.values.size) evidence.unlike += 0.5;
    else if (words > 3) evidence.sentences++;
  });
  return evidence;
}

/**
 * The header's index, "none" when the first row is data, or "unsure". Rows above a header are passed over only when
 * they are narrower than it, or set apart from it, so that no row of data is taken for a title.
 */
export function findHeader(rows: readonly Row[], given: readonly (string | number)[]): number | "none" | "unsure" {
  const top = rows.map((_, at) => at).filter((at) => rows[at].some(isFilled));
  if (top.length === 0) return "none";
  const usual = commonest(top.map((at) => filledCount(rows[at])));
  let widest = 0;
  let lone: number | undefined;
  for (const at of top.slice(0, MOST_TITLE_ROWS)) {
    const filled = filledCount(rows[at]);
    const { names, unlike, alike } = weigh(rows, at, given);
    const clear = filled > widest || (names > 0 && (names > 1 || !rows[at - 1].some(isFilled)));
    const heads = names > 0 ? alike < names + unlike || at === top[0] : unlike > alike && filled >= usual;
    if (filled > 1 && clear && heads) return at;
    if (filled === 1 && names === 1 && widest <= 1 && (at === top[0] || !rows[at - 1].some(isFilled))) lone = at;
    // Data has begun, so nothing further down is a header.
    if (filled > 1 && filled >= usual && top.indexOf(at) > 8) break;
    widest = Math.max(widest, filled);
  }
  const { unlike, alike, sentences } = weigh(rows, top[0], given);
  if (lone !== undefined) return lone;
  if (usual === 1) return unlike > 0 ? top[0] : "none";
  return alike > 0 || sentences > 0 ? "none" : "unsure";
}

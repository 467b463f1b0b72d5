// The sentences at the top of the page. A difference is named only when it is too large to be chance.
import { type Content, html, named } from "../page/html.js";
import { isNegative } from "../palette.js";
import { count, counted, percent } from "../wording.js";
import type { Classes, ColumnSummary, Summary, TrendSummary } from "./summary.js";
import { type ShownClass, type Tally, merged, rowsIn, shareIn } from "./tally.js";

export const LEAST_ROWS = 30;

/** The two-proportion z statistic. */
function gapInErrors(a: Tally, b: Tally, shown: ShownClass): number {
  const pooled = (rowsIn(a, shown) + rowsIn(b, shown)) / (a.rows + b.rows);
  return (shareIn(a, shown) - shareIn(b, shown)) / Math.sqrt(pooled * (1 - pooled) * (1 / a.rows + 1 / b.rows));
}

function columnFinding({ name, groups }: ColumnSummary, focus: ShownClass): Content {
  const large = groups
    .filter(({ tally }) => tally.rows >= LEAST_ROWS)
    .sort((a, b) => shareIn(b.tally, focus) - shareIn(a.tally, focus));
  if (large.length < 2) return null;
  // The more groups there are, the further the extremes lie apart by chance alone.
  const bar = 1 + Math.sqrt(4 * Math.log(large.length));
  const [high, low] = [large[0], large[large.length - 1]];
  if (!(gapInErrors(high.tally, low.tally, focus) > bar)) return null;
  const [highest, lowest] = [high, low].map(
    ({ name, tally }) =>
      html`<strong>${named(name)}</strong> (${percent(shareIn(tally, focus))} of ${counted(tally.rows, "row")})`,
  );
  const among = large.length < groups.length && `, among those with ${LEAST_ROWS} rows or more`;
  return html`By ${named(name)}, the ${named(focus.name)} share is highest for ${highest} and lowest for
  ${lowest}${among}.`;
}

function trendFinding({ periods }: TrendSummary, focus: ShownClass): Content {
  const half = Math.floor(periods.length / 2);
  const [early, late] = [periods.slice(0, half), periods.slice(half)].map((part) =>
    merged(part.map(({ tally }) => tally)),
  );
  if (Math.min(early.rows, late.rows) < LEAST_ROWS) return null;
  const [before, after] = [early, late].map((tally) => percent(shareIn(tally, focus)));
  const gap = gapInErrors(late, early, focus);
  const change =
    Math.abs(gap) > 2.58 ? html`<strong>${gap > 0 ? "rose" : "fell"}</strong> from` : "shows no clear change:";
  return html`The ${named(focus.name)} share ${change} ${before} in the first half of the period
  ${Math.abs(gap) > 2.58 ? "to" : "and"} ${after} in the second.`;
}

export function findingsOf(summary: Summary, { every }: Classes): Content[] {
  const { all, rows, unsure, unsureBelow, breakdowns, trend } = summary;
  const most = Math.max(...every.map((one) => rowsIn(all, one)));
  const leaders = every.filter((one) => rowsIn(all, one) === most);
  const names = leaders.slice(0, 5).map(({ name }, at) => html`${at > 0 && ", "}<strong>${named(name)}</strong>`);
  const focus = every.find(({ name }) => isNegative(name)) ?? leaders[0];
  const lead =
    leaders.length > 1
      ? html`labels are ${names}${leaders.length > 5 && " and others"}, each`
      : html`label is ${names},`;
  return [
    html`The most common ${lead} on ${percent(most / all.rows)} of ${counted(all.rows, "labelled row")}.`,
    ...breakdowns.map((column) => columnFinding(column, focus)),
    trend && trendFinding(trend, focus),
    unsure > 0 &&
      `The model was less than ${percent(unsureBelow, 0)} sure of ${counted(unsure, "row")} (${percent(unsure / all.rows)}).`,
    rows > all.rows && `${count(rows - all.rows)} of ${counted(rows, "row")} got no label, and no share counts them.`,
  ];
}

import { type Breakdown, breakdownChart, sharesChart } from "../charts/bars.js";
import { shareGridChart } from "../charts/heatmaps.js";
import { trendChart } from "../charts/lines.js";
import { type Content, type Html, html, named } from "../page/html.js";
import {
  type Heading,
  figure,
  figures,
  findings,
  note,
  page,
  section,
  subheading,
  swatch,
  table,
  tiles,
} from "../page/layout.js";
import { HIGHLIGHT_KEY, QUOTED_LENGTH, inTurn, quotation } from "../page/quotation.js";
import { count, counted, percent } from "../wording.js";
import { LEAST_ROWS, findingsOf } from "./findings.js";
import { type Group, MAX_GROUPS } from "./groups.js";
import { type Phrase, tellingPhrases } from "./phrases.js";
import type { Sampled } from "./samples.js";
import { type Classes, type ColumnSummary, type Summary, type TrendSummary, classesOf } from "./summary.js";
import { type ShownClass, merged, rowsIn, shareIn } from "./tally.js";

const CHARTED_CLASSES = 25;
const CHARTED_GROUPS = 15;
const LISTED_GROUPS = 200;
const EXAMPLES = 3;

const sharesOf = (
  groups: readonly Group[],
  classes: readonly ShownClass[],
): (Breakdown["groups"][0] & { rows: number })[] =>
  groups.map(({ name, tally }) => ({ name, rows: tally.rows, shares: classes.map((one) => shareIn(tally, one)) }));

function groupTable(title: Content, groups: readonly Group[], classes: readonly ShownClass[]): Html {
  const rows = sharesOf(groups, classes).map(({ name, rows, shares }) => [
    named(name),
    count(rows),
    ...shares.map((share) => (rows > 0 ? percent(share) : "–")),
  ]);
  return figures(table([title, "Rows", ...classes.map(({ name }) => named(name))], rows));
}

async function sharesSection({ all, multiLabel }: Summary, { every }: Classes): Promise<Html> {
  const shares = every.slice(0, CHARTED_CLASSES).map((one) => ({ ...one, share: shareIn(all, one) }));
  const rows = every.map((one) => [swatch(one.color, one.name), count(rowsIn(all, one)), percent(shareIn(all, one))]);
  return section(
    "Shares by label",
    multiLabel && note("A text can have several labels, so the shares can add up to more than 100%."),
    every.length > shares.length && note(`The chart shows the ${shares.length} largest of ${every.length} labels.`),
    await figure("The share of each label", (size) => sharesChart(shares, size)),
    figures(table(["Label", "Rows", "Share"], rows)),
  );
}

/** A bar of three rows looks as sure as a bar of thousands. The mark keeps the count after a right-to-left name. */
function flagSmall({ name, tally }: Group): Group {
  return { name: tally.rows < LEAST_ROWS ? `${name}\u200e (${counted(tally.rows, "row")})` : name, tally };
}

async function columnSection(
  { name, groups, remainder, guessed }: ColumnSummary,
  classes: readonly ShownClass[],
  { all, multiLabel }: Summary,
): Promise<Html> {
  const largest = (limit: number): Group[] => {
    const rest = merged([remainder, ...groups.slice(limit).map(({ tally }) => tally)]);
    // Ratings and other numbers read best in their own order.
    const kept = groups.slice(0, limit);
    if (kept.every((group) => !Number.isNaN(Number(group.name)))) kept.sort((a, b) => Number(a.name) - Number(b.name));
    return rest.rows > 0 ? [...kept, { name: "(all others)", tally: rest }] : kept;
  };
  const breakdown = { classes, groups: sharesOf(largest(CHARTED_GROUPS).map(flagSmall), classes) };
  const covered = merged([remainder, ...groups.map(({ tally }) => tally)]).rows;
  const values = remainder.rows > 0 ? `over ${count(MAX_GROUPS)}` : count(groups.length);
  return section(
    html`By ${named(name)}`,
    guessed &&
      note(`A model guessed the topics. It found a clear one for ${count(covered)} of ${counted(all.rows, "row")}.`),
    groups.length > CHARTED_GROUPS &&
      note(
        `The ${CHARTED_GROUPS} most common of ${values} values.`,
        remainder.rows > 0 && " With so many, some rows of a listed value may be counted under all others.",
      ),
    await figure(`The share of each label by ${name}`, (size) =>
      (multiLabel ? shareGridChart : breakdownChart)(breakdown, size),
    ),
    groupTable(named(name), largest(LISTED_GROUPS), classes),
  );
}

async function trendSection(trend: TrendSummary, classes: readonly ShownClass[]): Promise<Html> {
  const { column, unit, periods, range, unreadable, strays, monthFirst } = trend;
  const order = monthFirst ? "month first, as many of them make no sense day first" : "day first";
  return section(
    "Over time",
    note(
      range
        ? html`By ${unit}, from ${range[0]} to ${range[1]}. Dates in the column “${named(column)}” were read ${order}.`
        : html`No date in the column “${named(column)}” could be read.`,
      unreadable > 0 &&
        html` <strong>Left out: ${counted(unreadable, "row")} with a missing or unreadable date.</strong>`,
      strays > 0 && html` <strong>Left out: ${counted(strays, "row")} dated far from all the others.</strong>`,
    ),
    range && [
      await figure(`The share of each label by ${unit}`, (size) =>
        trendChart({ classes, periods: sharesOf(periods, classes) }, size),
      ),
      groupTable(unit === "week" ? "Week from" : "Period", periods, classes),
    ],
  );
}

/** Sure answers that can be read at a glance, each with a telling phrase that the ones before it lack. */
function examplesOf(sample: readonly Sampled[], phrases: readonly Phrase[]): Sampled[] {
  const fit = ({ text }: Sampled): number =>
    Number(text.length >= 25 && text.length <= 180) + Number(text.length <= QUOTED_LENGTH);
  const ranked = [...sample].sort((a, b) => fit(b) - fit(a) || (b.confidence ?? 0) - (a.confidence ?? 0));
  const best = ranked.slice(0, Math.max(EXAMPLES, sample.length / 20));
  const chosen: Sampled[] = [];
  for (const phrase of phrases) {
    const holds = ({ text }: Sampled): boolean => text.toLowerCase().includes(phrase.text);
    if (!chosen.some(holds)) chosen.push(...best.filter(holds).slice(0, 1));
  }
  return [...new Set([...chosen, ...best])].slice(0, EXAMPLES);
}

async function voicesSection({ all, samples, language, explain }: Summary, { main }: Classes): Promise<Html> {
  const present = main.filter((one) => rowsIn(all, one) > 0);
  const texts = present.map(({ positions }) => samples.read(positions[0]));
  const phrases = tellingPhrases(
    texts.map((sample) => sample.map(({ text }) => text)),
    language,
  );
  const chip = ({ text, share }: Phrase): Html =>
    html`<li>${named(text)} <small dir="ltr">${percent(share, share < 0.01 ? 1 : 0)}</small></li>`;
  // Only the start of a long text was kept, and the model may judge that differently from the whole.
  const quote = ({ text, confidence }: Sampled): Promise<Html> =>
    quotation(
      text,
      confidence !== undefined && `${percent(Math.min(confidence, 0.99), 0)} sure`,
      text.length > QUOTED_LENGTH ? undefined : explain,
    );
  const parts = await inTurn([...present.keys()], async (at) => [
    subheading(swatch(present[at].color, present[at].name)),
    phrases[at].length > 0 &&
      html`<ul class="phrases">
        ${phrases[at].map(chip)}
      </ul>`,
    await inTurn(examplesOf(texts[at], phrases[at]), quote),
  ]);
  return section(
    "Telling phrases and examples",
    note(
      "Phrases that are far more common under one label than under the others, with the share of its texts that hold them, ",
      `from a sample of ${counted(new Set(texts.flat().map(({ text }) => text)).size, "different text")}. `,
      explain && HIGHLIGHT_KEY,
    ),
    parts,
  );
}

export async function predictPage(heading: Heading, summary: Summary): Promise<string> {
  const { all, rows, breakdowns, trend } = summary;
  const title = "Labelled texts";
  if (all.rows === 0)
    return page(title, heading, findings([`There is nothing to show: of ${counted(rows, "row")}, none was labelled.`]));
  const classes = classesOf(summary);
  const { every, charted } = classes;
  const leading = every.length > 4 ? [...every].sort((a, b) => rowsIn(all, b) - rowsIn(all, a)).slice(0, 3) : every;
  return page(title, heading, [
    tiles([
      { name: "Rows", value: count(rows), detail: rows > all.rows ? `${count(all.rows)} labelled` : "all labelled" },
      ...leading.map((one) => ({
        name: swatch(one.color, one.name),
        value: percent(shareIn(all, one)),
        detail: counted(rowsIn(all, one), "row"),
      })),
    ]),
    findings(findingsOf(summary, classes)),
    await sharesSection(summary, classes),
    await inTurn(breakdowns, (column) => columnSection(column, charted, summary)),
    trend && (await trendSection(trend, charted)),
    await voicesSection(summary, classes),
    html`<footer>
      A model gave these labels, and it makes mistakes. Read a sample of the rows before acting on a small difference.
    </footer>`,
  ]);
}

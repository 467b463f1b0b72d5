// Class counts by day, gathered into days, weeks, months, quarters or years once the whole span is known.
import { DAY_MS, dayName, dayNumber, monthName, readDate } from "./dates.js";
import type { Group } from "./groups.js";
import { type Tally, addRow, merged, tallyAt } from "./tally.js";

export interface Periods {
  readonly unit: string;
  readonly periods: readonly Group[];
  readonly range?: readonly [first: string, last: string];
  readonly unreadable: number;
  /** Rows dated so far from all the others that they would squeeze the chart into a corner. */
  readonly strays: number;
  readonly monthFirst: boolean;
}

export interface Timeline {
  add(cell: unknown, classes: readonly number[]): void;
  read(): Periods;
}

interface Unit {
  readonly name: string;
  /** The longest span, in days, that it is used for. */
  readonly upTo: number;
  readonly index: (day: number) => number;
  readonly label: (index: number) => string;
}

function months(day: number): number {
  const date = new Date(day * DAY_MS);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

// Day 0 was a Thursday, and weeks start on Monday.
const UNITS: readonly Unit[] = [
  { name: "day", upTo: 45, index: (day) => day, label: dayName },
  { name: "week", upTo: 200, index: (day) => Math.floor((day + 3) / 7), label: (week) => dayName(7 * week - 3) },
  {
    name: "month",
    upTo: 1500,
    index: months,
    label: (month) => monthName(Date.UTC(Math.floor(month / 12), month % 12) / DAY_MS),
  },
  {
    name: "quarter",
    upTo: 3700,
    index: (day) => Math.floor(months(day) / 3),
    label: (at) => `Q${(at % 4) + 1} ${Math.floor(at / 4)}`,
  },
  { name: "year", upTo: Infinity, index: (day) => Math.floor(months(day) / 12), label: String },
];

type Dated = readonly [day: number, tally: Tally];

/** Keeps the days within a year, or the span's own length, of the middle 98% of the rows. */
function withoutStrays(days: readonly Dated[]): Dated[] {
  const { rows } = merged(days.map(([, tally]) => tally));
  const edge = (ordered: readonly Dated[]): number => {
    let seen = 0;
    return (ordered.find(([, tally]) => (seen += tally.rows) > 0.01 * rows) as Dated)[0];
  };
  const [first, last] = [edge(days), edge([...days].reverse())];
  const reach = Math.max(366, last - first);
  return days.filter(([day]) => day >= first - reach && day <= last + reach);
}

function gather(all: Dated[], rows: number, monthFirst: boolean): Periods {
  const unreadable = rows - merged(all.map(([, tally]) => tally)).rows;
  if (all.length === 0) return { unit: "day", periods: [], unreadable, strays: 0, monthFirst };
  const days = withoutStrays(all.sort(([a], [b]) => a - b));
  const [first, last] = [days[0][0], days[days.length - 1][0]];
  const { name, index, label } = UNITS.find(({ upTo }) => last - first < upTo) as Unit;
  const parts = Array.from({ length: index(last) - index(first) + 1 }, (): Tally[] => []);
  for (const [day, tally] of days) parts[index(day) - index(first)].push(tally);
  const periods = parts.map((part, at) => ({ name: label(index(first) + at), tally: merged(part) }));
  const strays = rows - unreadable - merged(parts.flat()).rows;
  return { unit: name, periods, range: [dayName(first), dayName(last)], unreadable, strays, monthFirst };
}

const MAX_REMEMBERED = 5000;

export function createTimeline(): Timeline {
  // Keyed by the day as read day first and as read month first, since only the whole column shows which is meant.
  const tallies = new Map<string, Tally>();
  const remembered = new Map<unknown, Tally>();
  let rows = 0;

  function tallyOf(cell: unknown): Tally {
    const date = readDate(cell);
    const dayFirst = date && dayNumber(date.year, date.month, date.day);
    const monthFirst = date?.swappable ? dayNumber(date.year, date.day, date.month) : dayFirst;
    const tally = tallyAt(tallies, `${dayFirst} ${monthFirst}`);
    if (typeof cell === "string" && date && remembered.size < MAX_REMEMBERED)
      remembered.set(structuredClone(cell), tally);
    return tally;
  }

  return {
    add(cell, classes) {
      rows++;
      addRow(remembered.get(cell) ?? tallyOf(cell), classes);
    },
    read() {
      const readings = [...tallies].map(([key, tally]) => ({ days: key.split(" ").map(Number), tally }));
      const readable = (order: number): Dated[] =>
        readings.filter(({ days }) => !Number.isNaN(days[order])).map(({ days, tally }) => [days[order], tally]);
      const [dayFirst, monthFirst] = [0, 1].map((order) => merged(readable(order).map(([, tally]) => tally)).rows);
      // Read day first, a month-first column loses about three rows in five, and misplaces the rest.
      const swap = monthFirst - dayFirst >= Math.max(3, monthFirst / 4);
      return gather(readable(Number(swap)), rows, swap);
    },
  };
}

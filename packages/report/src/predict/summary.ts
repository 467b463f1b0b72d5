import type { Explain } from "../page/quotation.js";
import { FAINT, MAX_SERIES, colorsFor } from "../palette.js";
import type { Group } from "./groups.js";
import type { Language } from "./phrases.js";
import type { Samples } from "./samples.js";
import { type ShownClass, type Tally, rowsIn } from "./tally.js";
import type { Periods } from "./timeline.js";

export interface ColumnSummary {
  readonly name: string;
  readonly groups: readonly Group[];
  readonly remainder: Tally;
  /** Its values come from a model, which leaves some rows without one. */
  readonly guessed?: boolean;
}

export interface TrendSummary extends Periods {
  readonly column: string;
}

/** All that the accumulator has gathered. */
export interface Summary {
  readonly rows: number;
  readonly unsure: number;
  readonly unsureBelow: number;
  readonly multiLabel: boolean;
  readonly labels: readonly string[];
  /** Whether the caller chose the order of the labels. */
  readonly ordered: boolean;
  readonly all: Tally;
  readonly breakdowns: readonly ColumnSummary[];
  readonly trend?: TrendSummary;
  readonly samples: Samples;
  readonly language: Language;
  readonly explain?: Explain;
}

export interface Classes {
  readonly every: readonly ShownClass[];
  /** The largest, which have colours of their own. */
  readonly main: readonly ShownClass[];
  /** `main`, and then one for all the rest where shares add up to 1. */
  readonly charted: readonly ShownClass[];
}

export function classesOf({ labels, ordered, all, multiLabel }: Summary): Classes {
  const listed = labels.map((name, at) => ({ name, color: FAINT, positions: [at] }));
  if (!ordered) listed.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const bySize = [...listed].sort((a, b) => rowsIn(all, b) - rowsIn(all, a));
  // A few classes may be a scale, whose order matters more than their sizes.
  const every = listed.length > 5 ? bySize : listed;
  const main = every.slice(0, MAX_SERIES);
  colorsFor(main.map(({ name }) => name)).forEach((color, at) => (main[at].color = color));
  const rest = {
    name: "all others",
    color: FAINT,
    positions: every.slice(MAX_SERIES).flatMap(({ positions }) => positions),
  };
  return { every, main, charted: multiLabel || rest.positions.length === 0 ? main : [...main, rest] };
}

// Class counts for each value of a column, in bounded memory. When the table fills, its rarer half is folded into one
// remainder, as in lossy counting (Manku and Motwani 2002).
import { clip } from "../wording.js";
import { dayName, DAY_MS } from "./dates.js";
import { type Tally, addRow, emptyTally, merged } from "./tally.js";

export interface Group {
  readonly name: string;
  readonly tally: Tally;
}

export interface GroupTable {
  add(cell: unknown, classes: readonly number[]): void;
  /** Largest first. Where `remainder` has rows, a group may have lost some of its early rows to it. */
  read(): { groups: Group[]; remainder: Tally };
}

export const MAX_GROUPS = 20_000;

function nameOf(cell: unknown): string {
  if (cell instanceof Date && !Number.isNaN(cell.getTime())) return dayName(Math.floor(cell.getTime() / DAY_MS));
  return clip(String((typeof cell === "object" && cell ? JSON.stringify(cell) : cell) ?? "").trim(), 200) || "(blank)";
}

export function createGroupTable(): GroupTable {
  let table = new Map<string, Group>();
  let remainder = emptyTally();
  const ranked = (): Group[] => [...table.values()].sort((a, b) => b.tally.rows - a.tally.rows);
  // "Lahore" and "lahore " are one group, under the spelling seen first.
  const keyOf = (name: string): string => name.toLowerCase();
  return {
    add(cell, classes) {
      const name = nameOf(cell);
      let group = table.get(keyOf(name));
      if (!group) {
        if (table.size === MAX_GROUPS) {
          const kept = ranked();
          remainder = merged([remainder, ...kept.splice(MAX_GROUPS / 2).map(({ tally }) => tally)]);
          table = new Map(kept.map((one) => [keyOf(one.name), one]));
        }
        // A copy, since a slice of a string keeps alive the whole chunk of the file that it came from.
        group = { name: structuredClone(name), tally: emptyTally() };
        table.set(keyOf(group.name), group);
      }
      addRow(group.tally, classes);
    },
    read: () => ({ groups: ranked(), remainder }),
  };
}

import { expect, test } from "vitest";
import { MAX_GROUPS, createGroupTable } from "./groups.js";
import { createSamples } from "./samples.js";
import { merged } from "./tally.js";

test("a column of ids keeps a bounded table, loses no row, and keeps its common values exact", () => {
  const table = createGroupTable();
  for (let row = 0; row < 60_000; row++) table.add(row % 10 ? `id ${row}` : row % 20 ? "lahore " : "Lahore", [row % 3]);
  const { groups, remainder } = table.read();
  expect(groups.length).toBeLessThanOrEqual(MAX_GROUPS);
  expect(groups[0]).toEqual({ name: "Lahore", tally: { rows: 6000, classes: [2000, 2000, 2000] } });
  expect(merged([remainder, ...groups.map(({ tally }) => tally)]).classes).toEqual([20_000, 20_000, 20_000]);
});

test("a sample is bounded, even over the stream, and spares a rare class", () => {
  const samples = createSamples();
  for (let row = 0; row < 100_000; row++) samples.add(row % 1000 ? 0 : 1, String(row));
  for (let copy = 0; copy < 100; copy++) samples.add(1, "spam");
  const kept = samples.read(0);
  expect(kept.length).toBeLessThanOrEqual(9000);
  expect(kept.length).toBeGreaterThan(6000);
  expect(kept.filter(({ text }) => Number(text) < 50_000).length / kept.length).toBeCloseTo(0.5, 1);
  expect(samples.read(1)).toHaveLength(101);
});

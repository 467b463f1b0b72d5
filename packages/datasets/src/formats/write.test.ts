import fc from "fast-check";
import { expect, test } from "vitest";
import { type Row, type WriteTableOptions, openTables, cellText, writeTable } from "../index.js";

async function written(batches: Parameters<typeof writeTable>[0], options: WriteTableOptions) {
  const pieces: Uint8Array[] = [];
  for await (const piece of writeTable(batches, options)) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces);
}

const awkward = fc.constantFrom(
  '"',
  ",",
  ";",
  "\t",
  "\n",
  "\r\n",
  " ",
  "<",
  "&",
  "_x0041_",
  "\0",
  "\x1b[2J",
  "اچھا",
  "😀",
  "007",
  "=",
);
const text = fc
  .array(fc.oneof(awkward, fc.string({ unit: "grapheme", maxLength: 4 })), { maxLength: 5 })
  .map((parts) => parts.join(""));

test.each(["csv", "tsv", "jsonl", "xlsx"] as const)("a table survives a write and a read as %s", async (format) => {
  const columns = ["id", "text", "__proto__"];
  const escaped = (cell: string) =>
    format.endsWith("sv") && /^[-+=@\t\r]/.test(cell) ? expect.stringMatching(/^['+-]/) : cell;
  const survives = async (pairs: [string, string][]) => {
    const rows = pairs.map((pair, id) => [`0${id}`, ...pair]);
    const [table] = await openTables(await written([{ columns, rows }], { format }), { textColumn: "text" });
    const read: Row[] = [];
    for await (const batch of table.batches) read.push(...batch.rows);
    expect(table.columns).toEqual(columns);
    expect(read.map((row) => Array.from(row, cellText))).toEqual(rows.map((row) => row.map(escaped)));
  };
  const tables = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 8 });
  await fc.assert(fc.asyncProperty(tables, survives), { seed: 1, numRuns: format === "xlsx" ? 40 : 200 });
});

test("CSV escapes what a spreadsheet would run, and leaves numbers alone", async () => {
  const cells = ["=1+1", "-2+3", "@SUM(A1)", "+cmd", "=a\nb", "a;=1", "-5", "-1.5e3", "+923001234567", "-"];
  expect(String(await written([{ columns: ["=head"], rows: cells.map((cell) => [cell]) }], {}))).toBe(
    `\ufeff"'=head"\n"'=1+1"\n"'-2+3"\n"'@SUM(A1)"\n"'+cmd"\n"'=a\nb"\n"a;=1"\n-5\n-1.5e3\n+923001234567\n-\n`,
  );
});

test("JSON values come back with every digit", async () => {
  const lines =
    '{"id":1234567890123456789012,"text":"acha hai","price":1.50,"tags":{"a":[1.0,null]},"seen":true}\n{"text":null}\n';
  const [table] = await openTables(Buffer.from(lines));
  expect(String(await written(table.batches, { format: "jsonl" }))).toBe(lines);
});

test("columns that share a name, or have none, get keys of their own", async () => {
  const batch = { columns: ["a", "a", ""], rows: [["1", "2", "3"]] };
  expect(String(await written([batch], { format: "jsonl" }))).toBe('{"a":"1","a_2":"2","column3":"3"}\n');
});

test("a text too long for Excel is refused, not cut", async () => {
  await expect(written([{ columns: ["text"], rows: [["x".repeat(40_000)]] }], { format: "xlsx" })).rejects.toThrow(
    /A2 has 40,000/,
  );
});

test("JSON Lines is told from JSON when its first record is very long", async () => {
  const rows = [["acha ".repeat(40_000)], ["bura"]];
  const [table] = await openTables(await written([{ columns: ["text"], rows }], { format: "jsonl" }));
  const read: Row[] = [];
  for await (const batch of table.batches) read.push(...batch.rows);
  expect(read).toEqual(rows);
});

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../testing.js";

const cwd = mkdtempSync(join(tmpdir(), "embed-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const lines = Array.from({ length: 400 }, (_, row) => (row % 2 ? "کرکٹ میچ ٹیم کھلاڑی" : "بینک قرض ڈالر ٹیکس"));
const embed = (args, input) => cli(["embed", ...args.split(" ")], { cwd, input });

test("a table and standard input train the same file, whose neighbours can be listed", async () => {
  writeFileSync(join(cwd, "news.csv"), `id,text\n${lines.map((line, row) => `${row},${line}\n`).join("")}`);
  const trained = await embed("train news.csv -o a.bin --subsample 0");
  expect(trained).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("Saved 8 vectors of 300") });
  await embed("train - -o b.bin --subsample 0 --threads 2", lines.join("\n"));
  expect(readFileSync(join(cwd, "b.bin")).equals(readFileSync(join(cwd, "a.bin")))).toBe(true);
  const found = JSON.parse((await embed("similar a.bin كركٹ -n 3 --json")).stdout);
  expect(found.map(({ word }) => word).sort()).toEqual(["میچ", "ٹیم", "کھلاڑی"].sort());
});

test("a .subwords file answers for an unseen word", async () => {
  await embed("train - -o a.subwords --dimensions 16 --subsample 0", lines.join("\n"));
  expect((await embed("similar a.subwords کھلاڑیوں -n 4")).stdout).toMatch(
    /^similarity +word\n( +[\d.]+ +(کرکٹ|میچ|ٹیم|کھلاڑی)\n){4}$/,
  );
});

test("an unknown word, too little text and a wrong call each say what is wrong", async () => {
  writeFileSync(join(cwd, "two.vec"), "2 2\na 1 0\nb 0 1\n");
  expect(await embed("similar two.vec c")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"c" is not among the 2 words'),
  });
  expect(await embed("train - -o none.bin", "ایک دو\n")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No word occurs 5 times"),
  });
  expect(existsSync(join(cwd, "none.bin"))).toBe(false);
  expect(await embed("train two.vec -o two.vec")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("would replace the input"),
  });
});

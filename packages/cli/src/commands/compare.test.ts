import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../testing.js";

const cwd = mkdtempSync(join(tmpdir(), "urdu-sa-compare-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const word = (number) => [...String(number * 7919 + 100_003)].map((digit) => `${"bcdjlmpstv"[digit]}a`).join("");
const table = (from, count) =>
  `text,label\n${Array.from({ length: count }, (_, at) => `${word(from + at)} ${at % 2 ? "zabardast,positive" : "bekar,negative"}\n`).join("")}`;
writeFileSync(join(cwd, "train.csv"), table(0, 40));
writeFileSync(join(cwd, "test.csv"), table(39, 10));
const bayes = { kind: "pipeline", options: { features: { kind: "ngrams" }, learner: { kind: "complement-bayes" } } };
writeFileSync(join(cwd, "bayes.json"), JSON.stringify(bayes));

const compare = (...args) => cli(["compare", "train.csv", "--recipe", "svm", ...args], { cwd });

test("prints scores, differences and curves, and writes a page", async () => {
  const { status, stdout } = await compare(
    "--recipe",
    "bayes.json",
    "--folds",
    "2",
    "--learning-curves",
    "--report",
    "page.html",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^svm +100\.0% +100\.0 to 100\.0/m);
  expect(stdout).toMatch(/^svm +bayes\.json .* cannot tell$/m);
  expect(stdout).toMatch(/^ *20 +100\.0% +100\.0%$/m);
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toMatch(/bayes\.json[^]*<svg/);
});

test("a report has learning curves unless they are turned off, and names no folder", async () => {
  const args = [
    "compare",
    join(cwd, "train.csv"),
    "--recipe",
    join(cwd, "bayes.json"),
    "--test",
    join(cwd, "train.csv"),
  ];
  const page = async (...more) => {
    expect((await cli([...args, "--report", "more.html", ...more], { cwd })).status).toBe(0);
    return readFileSync(join(cwd, "more.html"), "utf8");
  };
  const full = await page();
  expect(full).toMatch(/Learning curves/);
  expect(full).toContain("40 test rows of 40 had a near-duplicate in training");
  expect(full).not.toContain(cwd);
  expect(await page("--no-learning-curves")).not.toMatch(/Learning curves/);
});

test("prints JSON for a test file", async () => {
  const { stdout } = await compare("--test", "test.csv", "--seeds", "2", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    rows: 10,
    seeds: 2,
    systems: [{ name: "svm", accuracy: { estimate: 1 } }],
  });
});

test.each([
  [["--folds", "3", "--test", "test.csv"], "cannot be used with"],
  [["--recipe", "svm"], 'two are called "svm"'],
])("%j is a wrong call", async (args, message) => {
  expect(await compare(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

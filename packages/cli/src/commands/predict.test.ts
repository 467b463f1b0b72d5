import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { readRecords } from "@urdu-sa/datasets";
import { expect, test, vi } from "vitest";
import { cli, folderWith, start } from "../testing.js";

const [GOOD, BAD] = ["bohat zabardast cheez hai", "یہ فون اچھا نہیں ہے"];
const SHEET = `id;date;product;comment;predicted\n007;01/03/2024;Fan;${GOOD};=1+1\n008;13/03/2024;</script>;${BAD};-5\n009;soon;Fan;;x\n`;

test("typed texts get a table, in which an escape code is only text", async () => {
  const { status, stdout } = await cli(["predict", "--text", GOOD, "--text", `${BAD}\x1b[2J`, "--text", ""]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^predicted +confidence +text\npositive .*\nnegative .*\\u001b\[2J\n\(no label\) +0\.00\n$/);
});

test("a sheet comes back whole, with a report", async () => {
  const cwd = folderWith({ "in.csv": SHEET });
  const args = "predict in.csv -o out.xlsx --report out.html --by product --date-column date".split(" ");
  const { stdout, stderr } = await cli(args, { cwd });
  expect(stdout).toBe("");
  expect(stderr).toMatch(/column 4 "comment"[^]*predicted_2[^]*No label for 1 row[^]*positive 50\.0%, negative 50\.0%/);
  expect(await readRecords(readFileSync(join(cwd, "out.xlsx")))).toEqual([
    ["id", "date", "product", "comment", "predicted", "predicted_2", "confidence_2"],
    ["007", "01/03/2024", "Fan", GOOD, "=1+1", "positive", expect.stringMatching(/^(0\.\d+|1)$/)],
    ["008", "13/03/2024", "</script>", BAD, "-5", "negative", expect.stringMatching(/^(0\.\d+|1)$/)],
    ["009", "soon", "Fan", "", "x", "", "0"],
  ]);
  const page = readFileSync(join(cwd, "out.html"), "utf8");
  expect(page).toContain("Fan");
  expect(page).not.toContain("</script>");
});

test("a report gives a topic only where one is clear, and shows how few rows a small bar has", async () => {
  const cwd = folderWith({ "in.txt": "آخری اوور میں دس رنز درکار تھے\nاچھا ہے\nparcel abhi tak nahi mila\n" });
  await cli(["predict", "in.txt", "--report", "out.html"], { cwd });
  const page = readFileSync(join(cwd, "out.html"), "utf8");
  expect(page).toContain("found a clear one for 1 of 3 rows");
  expect(page).toMatch(/sports\W+1 row/);
});

test("a pipe is answered line by line, and ends quietly when its reader leaves", async () => {
  const child = start(["predict", "--format", "jsonl", "--labels", "pos,neg", "--probabilities"]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [line, predicted] of [
    [GOOD, "positive"],
    ["", null],
    [BAD, "negative"],
  ]) {
    child.stdin.write(`${line}\n`);
    const answer = JSON.parse((await answers.next()).value);
    expect(answer).toMatchObject({ text: line, predicted });
    expect(Object.keys(answer).slice(2)).toEqual(["confidence", "p_positive", "p_negative"]);
  }
  child.stdout.destroy();
  child.stdin.write(`${GOOD}\n`);
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});

test("threads change neither the answers nor their order", async () => {
  // Explaining is slow enough to start a worker on a small file.
  const rows = Array.from({ length: 12_000 }, (_, id) => `${id},${id % 3 ? GOOD : BAD} ${id},${"x".repeat(100)}\n`);
  const cwd = folderWith({ "in.csv": `id,text,filler\n${rows.join("")}` });
  const run = (threads: string) => cli(["predict", "in.csv", "--explain", "--threads", threads], { cwd });
  const [one, several] = await Promise.all([run("1"), run("3")]);
  expect(one.stdout.split("\n")).toHaveLength(12_002);
  expect(several.stdout === one.stdout).toBe(true);
});

test.skipIf(process.platform === "win32")("Ctrl-C while writing leaves the old file and no other", async () => {
  const cwd = folderWith({ "out.csv": "old" });
  const child = start(["predict", "-o", "out.csv"], cwd);
  child.stdin.write(`${GOOD}\n`);
  await vi.waitUntil(() => readdirSync(cwd).length > 1, { timeout: 30_000 });
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect([readdirSync(cwd), readFileSync(join(cwd, "out.csv"), "utf8")]).toEqual([["out.csv"], "old"]);
});

test.each([
  ["predict in.csv -o ./in.csv", 2, /would replace the input/],
  ["predict --report old.csv in.csv", 2, /names a table/],
  ["evaluate --report old.csv in.csv", 2, /names a table/],
  ["compare --recipe svm --report old.csv in.csv", 2, /names a table/],
  ["train -o old.csv in.csv", 2, /names a table/],
  ["embed train -o old.csv in.csv", 2, /names a table/],
  ["predict in.csv --modle x", 2, /Did you mean --model/],
  ["predict in.csv --labels positive", 2, /two or more of negative, neutral, positive/],
  ["predict in.csv --labels good", 2, /no label "good"/],
  ["predict in.csv --model none.model", 1, /no model file none.model/],
  ["predict in.csv --model in.csv", 1, /in.csv: This is not an urdu-sa model file/],
  ["predict none.csv -o old.csv", 1, /Cannot read none.csv/],
  ["predict empty.csv -o old.csv", 1, /no rows/],
  ["predict broken.csv -o old.csv", 1, /Row 20002 .* never closed/],
])("%s fails, and changes no file", async (call, status, message) => {
  const broken = `id,text\n${"1,acha\n".repeat(20_000)}2,"bura\n`;
  const files = { "broken.csv": broken, "empty.csv": "id,text\n", "in.csv": SHEET, "old.csv": "old" };
  const cwd = folderWith(files);
  expect(await cli(call.split(" "), { cwd })).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")])).toEqual(Object.entries(files));
});

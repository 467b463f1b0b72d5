import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cli } from "../testing.js";

const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const cases = jsonLines(readFileSync(new URL("text.cases.jsonl", import.meta.url), "utf8"));

it.each([...new Set(cases.map(({ op }) => op))])("answers the cases for %s", async (op) => {
  const own = cases.filter((example) => example.op === op);
  const { stdout } = await cli(["text", op, "--json"], { input: own.map(({ input }) => input).join("\n") });
  expect(jsonLines(stdout)).toEqual(own.map(({ expected }) => expected));
});

it("gives a line for each line, empty ones too", async () => {
  const { stdout } = await cli(["text", "tag", "--json", "--universal"], { input: "کتاب ہے\r\n\r\n!\r\n" });
  expect(stdout).toBe('[["کتاب","NOUN"],["ہے","AUX"]]\n[]\n[["!","PUNCT"]]\n');
});

it("prints plain text without --json", async () => {
  expect((await cli(["text", "transliterate", "--to", "urdu", "--text", "bohat acha"])).stdout).toBe("بہت اچھا\n");
});

it.each([
  [["transliterate", "--text", "a"], "--to"],
  [["preprocess", "--steps", "stemm", "--text", "a"], "stop-words"],
  [["stem", "a.txt", "--text", "a"], "not both"],
])("refuses the call %s", async (args, cause) => {
  expect(await cli(["text", ...args])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

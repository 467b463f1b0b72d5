import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cli } from "../testing.js";

const cwd = mkdtempSync(join(tmpdir(), "corpus-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const corpus = (args: string, input?: string) => cli(["corpus", ...args.split(" ")], { cwd, input });
const VOTES =
  "text,Annotator 1,Annotator 2,Annotator 3\nacha hai,pos,Pos,neg\nbura hai,neg,neg,neg\npata nahi,pos,neg,\n";

test("list gives credit and terms", async () => {
  expect((await corpus("list")).stdout).toMatch(/rusad +Roman +8776 +2154 .* Mehmood, Essam and Malik +CC BY 4\.0/);
});

test("fetch shows the terms, and keeps nothing of a wrong file", async () => {
  const server = createServer((_, response) => response.end(Buffer.alloc(84426)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { status, stderr } = await corpus(
    `fetch wordsim --cache cache --mirror http://127.0.0.1:${server.address().port}`,
  );
  server.close();
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/Credit: Nazir.*\n {2}Terms: none stated\n.*is not the pinned file/),
  ]);
  expect(readdirSync(cwd)).not.toContain("cache");
  expect((await corpus("fetch sau81 --from .")).status).toBe(2);
});

test("candidates keep their columns and say what was found", async () => {
  writeFileSync(join(cwd, "keywords.csv"), "keyword,label\nbohat acha,happy\ndar,fear\n");
  const { stdout } = await corpus(
    "candidates --keywords keywords.csv",
    "id,text\n1,bht acha laga\n2,darwaza band hai\n",
  );
  expect(stdout).toBe("id,text,keywords,suggested\n1,bht acha laga,bohat acha,happy\n");
});

test("agreement names the annotators, and filter adds their label", async () => {
  const { pairs, unanimous, majority } = JSON.parse((await corpus("agreement - --json", VOTES)).stdout);
  expect([unanimous, majority]).toEqual([1, 2]);
  expect(pairs[0]).toMatchObject({ first: "Annotator 1", second: "Annotator 2", rows: 3, kappa: expect.closeTo(0.4) });
  const { stdout } = await corpus("filter - --rule unanimous", VOTES);
  expect(stdout).toBe("text,Annotator 1,Annotator 2,Annotator 3,label\nbura hai,neg,neg,neg,negative\n");
});

test("check gives the rows of the file, and writes a clean one", async () => {
  writeFileSync(
    join(cwd, "train.csv"),
    "text,label\n,pos\nacha hai,pos\nAcha hai!,pos\nbura,neg\nbura,pos\nwah wah,pos\n",
  );
  writeFileSync(join(cwd, "test.csv"), "text\nWAH WAH\n");
  const found = JSON.parse((await corpus("check train.csv --test test.csv --json -o clean.csv")).stdout);
  expect(found).toMatchObject({
    duplicates: [{ rows: [3, 4] }],
    conflicts: [{ rows: [5, 6] }],
    overlap: [{ rows: [7] }],
  });
  expect(readFileSync(join(cwd, "clean.csv"), "utf8")).toBe("\ufefftext,label\nacha hai,positive\n");
});

import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type ServerResponse, createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { fetchCorpus } from "./fetch-corpus.js";

const RAW = 'acha,Positive,\n"@ali,  bura",Negative,\nACHA!,Neutral,\nwah,Neutral,\n';
const TRAIN = 'text,label\nacha,positive\n"@ali, bura",negative\n';
const TEST = "text,label\nwah,neutral\n";
const sum = (text: string) => createHash("sha256").update(text).digest("hex");

let reply: (response: ServerResponse) => void;
let asked: string[];
const server = createServer((request, response) => {
  asked.push(request.url as string);
  reply(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${server.address().port}`;
const root = mkdtempSync(join(tmpdir(), "corpora-"));

const corpus = {
  name: "uci-roman",
  script: "Roman",
  content: "",
  credit: "",
  terms: "",
  files: [{ path: "raw/set/a b.csv", url: `${address}/set/a%20b.csv`, bytes: RAW.length, sha256: sum(RAW) }],
  parts: { train: { rows: 2, sha256: sum(TRAIN) }, test: { rows: 1, sha256: sum(TEST) } },
};

let home: string, cache: string, folder: string;
beforeEach(() => {
  home = mkdtempSync(join(root, "case-"));
  [cache, folder] = [join(home, "cache"), join(home, "out")];
  asked = [];
  reply = (response) => response.end(RAW);
});
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true });
});

test("a corpus is downloaded once, and split", async () => {
  const { paths } = await fetchCorpus(corpus, { cache, folder });
  expect(paths).toEqual([join(folder, "uci-roman/train.csv"), join(folder, "uci-roman/test.csv")]);
  expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual([TRAIN, TEST]);
  await fetchCorpus(corpus, { cache, folder: join(home, "other") });
  expect(asked).toEqual(["/set/a%20b.csv"]);
});

test("a mirror takes the place of the host", async () => {
  await fetchCorpus(corpus, { cache, mirror: `${address}/copy/` });
  expect(asked).toEqual(["/copy/set/a%20b.csv"]);
  await expect(fetchCorpus(corpus, { cache, mirror: "copy" })).rejects.toThrow("mirror must be an address");
});

test.each<[string, typeof reply, string]>([
  [
    "a cut reply",
    (response) =>
      response.writeHead(200, { "content-length": RAW.length }).write(RAW.slice(0, 9), () => response.destroy()),
    "Cannot download",
  ],
  ["a short reply", (response) => response.end(RAW.slice(0, 9)), "cut short: it has 9 of"],
  ["a wrong sum", (response) => response.end(RAW.toUpperCase()), `not ${sum(RAW)}`],
  ["a long reply", (response) => response.write(RAW + RAW), "longer than the pinned"],
  ["a missing file", (response) => response.writeHead(404).end(), "answered 404"],
])("%s leaves nothing behind, and the next try works", async (_, broken, message) => {
  reply = broken;
  await expect(fetchCorpus(corpus, { cache, folder })).rejects.toThrow(message);
  expect(readdirSync(home)).toEqual([]);
  reply = (response) => response.end(RAW);
  expect((await fetchCorpus(corpus, { cache, folder })).paths.every(existsSync)).toBe(true);
});

test("a silent server is given up on, and a signal stops the wait", async () => {
  reply = () => undefined;
  await expect(fetchCorpus(corpus, { cache, timeoutSeconds: 0.05 })).rejects.toThrow("nothing came for 0.05 s");
  await expect(fetchCorpus(corpus, { cache, signal: AbortSignal.timeout(50) })).rejects.toThrow(/timeout/);
});

test("a damaged cache is mended, but a user's edit is kept", async () => {
  await fetchCorpus(corpus, { cache });
  writeFileSync(join(cache, corpus.files[0].path), "damaged");
  const [train] = (await fetchCorpus(corpus, { cache, folder })).paths;
  expect(asked).toHaveLength(2);
  writeFileSync(train, "edited");
  await expect(fetchCorpus(corpus, { cache, folder })).rejects.toThrow("--force");
  expect(readFileSync(train, "utf8")).toBe("edited");
  await fetchCorpus(corpus, { cache, folder, force: true });
  expect(readFileSync(train, "utf8")).toBe(TRAIN);
});

test.each(["raw/set", "set", "."])("published files are found under %s, with no download", async (place) => {
  const from = join(home, "from");
  mkdirSync(join(from, place), { recursive: true });
  await expect(fetchCorpus(corpus, { cache, from })).rejects.toThrow("has neither");
  writeFileSync(join(from, place, "a b.csv"), RAW.toUpperCase());
  await expect(fetchCorpus(corpus, { cache, from })).rejects.toThrow("not the pinned file");
  writeFileSync(join(from, place, "a b.csv"), RAW);
  expect(readFileSync((await fetchCorpus(corpus, { cache, from })).paths[0], "utf8")).toBe(TRAIN);
  expect(asked).toEqual([]);
});

test("rows other than the pinned ones are refused", async () => {
  const parts = { ...corpus.parts, test: { rows: 1, sha256: sum("other") } };
  await expect(fetchCorpus({ ...corpus, parts }, { cache, folder })).rejects.toThrow("not the pinned");
  expect(existsSync(folder)).toBe(false);
});

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  CORPORA,
  agreedLabels,
  annotatorAgreement,
  checkCorpus,
  createKeywordFinder,
  findCorpus,
  readAnnotations,
  readKeywords,
  splitCorpus,
} from "./index.js";
import { READERS } from "./readers.js";

const file = (text: string) => new TextEncoder().encode(text);
const row = (text: string, label = "a") => ({ text, label });

test("every file is pinned to a commit, and every labelled corpus has a reader", () => {
  for (const { url, sha256 } of CORPORA.flatMap((corpus) => corpus.files)) {
    expect(url).toMatch(/^https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+\/[0-9a-f]{40}\//);
    expect(sha256).toMatch(/^[0-9a-f]{64}$/);
  }
  expect(Object.keys(READERS)).toEqual(CORPORA.filter((corpus) => corpus.parts).map((corpus) => corpus.name));
  expect(() => findCorpus("sau-18")).toThrow("the nearest is sau18.");
});

test("a text's side follows the sum of its letters and digits", async () => {
  const numbers = [...Array(60).keys()];
  const isTest = (n: number) => createHash("sha256").update(`acha${n}`).digest().readUInt32BE() % 5 === 0;
  const { train, test } = await splitCorpus(numbers.map((n) => row(` Acha,\n\u001d${n}! `)));
  expect(test).toEqual(numbers.filter(isTest).map((n) => row(`Acha, ${n}!`)));
  expect(train).toHaveLength(60 - test.length);
  expect(test.length).toBeGreaterThan(0);
});

test("the split drops empty and repeated texts, and keeps the authors' own sides", async () => {
  const rows = ["ﬁne", "FINE!", " ", "😍", "😡"].map((text) => ({ ...row(text), part: "test" as const }));
  expect(await splitCorpus(rows)).toEqual({ train: [], test: [row("ﬁne"), row("😍"), row("😡")] });
});

test("readers name the labels, and drop headers and unknown labels", async () => {
  expect(await READERS["uci-roman"]([file("acha,Positive,\nbura,Neative,\nx,constructor,\n")])).toEqual([
    row("acha", "positive"),
    row("bura", "negative"),
  ]);
  const parts = ["Tweet\tlang\na\tMixed\n", "label\n2\n", "Tweet\tlang\nb\tMixed\n", "label\n1\n"];
  expect(await READERS.multisenti(parts.map(file))).toEqual([row("a", "positive"), row("b", "neutral")]);
  const emotions = file("Sentences,a,b,c,d,e,f\nx,1,0,0,1,0,0\ny,0,0,0,0,0,0\n");
  expect(await READERS["urdu-emotions"]([emotions])).toEqual([row("x", "anger|sadness"), row("y", "none")]);
});

const VOTES = [
  ["Pos", "positive ", "POSITIVE"],
  ["neg", "neg", "pos"],
  ["pos", "neg", "neu"],
  ["neg", "", null],
  ["neg", "pos", ""],
  ["?", "?", "pos"],
  ["__proto__", "__proto__", undefined],
];

test("a label needs more than half of the votes cast, or all of them", () => {
  expect(agreedLabels(VOTES)).toEqual(["positive", "negative", null, null, null, "?", "__proto__"]);
  expect(agreedLabels(VOTES, { rule: "unanimous" })).toEqual(["positive", null, null, null, null, null, "__proto__"]);
  expect(agreedLabels(VOTES, { unclear: ["?"], minVotes: 1 }).slice(3, 6)).toEqual(["negative", null, null]);
  expect(agreedLabels([[0, "0.0", 1]])).toEqual(["0"]);
});

test("agreement matches a calculation by hand", () => {
  const copies = (count: number, votes: string[]) => Array(count).fill(votes);
  const votes = [
    ...copies(20, ["y", "y"]),
    ...copies(5, ["y", "n"]),
    ...copies(10, ["n", "y"]),
    ...copies(15, ["n", "n"]),
    ["y", ""],
  ];
  expect(annotatorAgreement(votes)).toEqual({
    rows: 51,
    unanimous: 35,
    majority: 35,
    fleiss: { kappa: expect.closeTo((0.7 - 0.505) / 0.495), rows: 50, votes: 2 },
    pairs: [{ first: 0, second: 1, rows: 50, observed: 0.7, kappa: expect.closeTo(0.4) }],
  });
  expect(annotatorAgreement([["y", "y"]]).fleiss.kappa).toBeNull();
  expect(() => annotatorAgreement([["y", ""]])).toThrow("two annotators");
});

test("annotators' columns are found by name, or chosen", async () => {
  const table = file("id,Text,Annotator 1,annotator_2\n1,acha hai,pos,pos\n2,bura hai,neg,N/A\n");
  expect((await readAnnotations(table)).votes).toEqual([
    ["pos", "pos"],
    ["neg", ""],
  ]);
  await expect(readAnnotations(file(""))).rejects.toThrow("has no rows");
  const named = file("text,first,second\nacha hai,pos,neg\n");
  await expect(readAnnotations(named)).rejects.toThrow("--annotators");
  await expect(readAnnotations(named, { annotators: ["first", 2] })).rejects.toThrow("twice");
  expect((await readAnnotations(named, { annotators: ["First", 3] })).votes).toEqual([["pos", "neg"]]);
});

test("keywords match whole words and phrases, in any spelling", async () => {
  const keywords = ["bohat acha", "dar", "ٹھیک", "😡"].map((keyword) => ({ keyword }));
  const find = await createKeywordFinder(keywords);
  expect(find("BHT achaaaa, bht acha")).toEqual([keywords[0]]);
  expect(find("darwaza bohat bura acha")).toEqual([]);
  expect(find("😡😡 ٹھيك")).toEqual([keywords[3], keywords[2]]);
  expect((await createKeywordFinder(keywords, { variants: false }))("bht acha")).toEqual([]);
  await expect(createKeywordFinder([{ keyword: "!" }])).rejects.toThrow("has no word");
});

test("keywords are read from lines or from a table", async () => {
  expect(await readKeywords(file("dar\nkhof zada\n"))).toEqual([{ keyword: "dar" }, { keyword: "khof zada" }]);
  expect(await readKeywords(file(""))).toEqual([]);
  expect(await readKeywords(file("Label;Keyword\nfear;dar\n"))).toEqual([{ keyword: "dar", label: "fear" }]);
});

test("a check finds duplicates, conflicts and overlap", () => {
  const rows = [
    row("Acha hai!", "pos"),
    row("achaaa  hai", "Positive"),
    row("ٹھيك", "pos"),
    row("ٹھیک", "neg"),
    row("wah 😍"),
    row("wah 😡"),
    row("bura"),
    row("100"),
    row("1000"),
    row("1 0 0"),
  ];
  const { duplicates, conflicts, overlap, clean } = checkCorpus(rows, ["x", "BURA."]);
  expect(duplicates).toEqual([{ text: "Acha hai!", rows: [0, 1], labels: ["pos"] }]);
  expect(conflicts).toEqual([{ text: "ٹھيك", rows: [2, 3], labels: ["pos", "neg"] }]);
  expect(overlap).toEqual([{ text: "bura", rows: [6], labels: ["a"], testRows: [1] }]);
  expect(clean).toEqual([0, 4, 5, 7, 8, 9]);
  expect(
    checkCorpus([
      { text: "x", label: ["a", "b"] },
      { text: "x", label: ["b", "a"] },
    ]).conflicts,
  ).toEqual([]);
});

import { expect, test } from "vitest";
import { cli, folderWith } from "../testing.js";

const things = "phone mobile charger cable kapra joota bag ghari kitab kursi maiz pankha".split(" ");
const reviews = things.flatMap((thing) => [`${thing} zabardast nikla,positive`, `${thing} paisa barbad,negative`]);
const files = {
  "reviews.csv": ["text,label", ...reviews, ...Array(20).fill("offer lelo,positive")].join("\n"),
  "list.csv": "My list;\nphrase;polarity\nPaisa barbad;−0.5\nzabardast;1\n",
  "wrong.csv": "phrase,polarity\npaisa barbad,negative\nzabardast,1\n",
  "one.csv": "text,label\nacha phone,positive\nacha mobile,positive\n",
};
const phrases = (...args) => cli(["phrases", ...args], { cwd: folderWith(files) });

test("telling finds each class's phrase, and counts a repeated text once", async () => {
  expect(JSON.parse((await phrases("telling", "reviews.csv", "--json")).stdout)).toEqual([
    { label: "negative", texts: 12, phrases: [{ text: "paisa barbad", share: 1 }] },
    { label: "positive", texts: 13, phrases: [{ text: "zabardast nikla", share: 12 / 13 }] },
  ]);
});

test("telling needs two labels", async () => {
  expect(await phrases("telling", "one.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("2 or more"),
  });
});

test("polarity weighs the listed phrases", async () => {
  const { stdout } = await phrases("polarity", "reviews.csv", "--list", "list.csv", "--weighting", "counts", "--json");
  expect(JSON.parse(stdout).map(({ score }) => score)).toEqual([-12, 12]);
});

test("a list's named columns may stand in any order, among others", async () => {
  const cwd = folderWith({ ...files, "wide.csv": "id,Polarity,Phrase\n7,-1,paisa barbad\n8,0.5,zabardast nikla\n" });
  const args = "phrases polarity reviews.csv --list wide.csv --json".split(" ");
  expect(JSON.parse((await cli(args, { cwd })).stdout)).toMatchObject([
    { phrase: "paisa barbad", polarity: -1 },
    { phrase: "zabardast nikla", polarity: 0.5 },
  ]);
});

test("a row of the list without a number is quoted", async () => {
  const { status, stderr } = await phrases("polarity", "reviews.csv", "--list", "wrong.csv");
  expect([status, stderr]).toEqual([1, expect.stringContaining('"paisa barbad | negative"')]);
});

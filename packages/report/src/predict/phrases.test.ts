import { expect, test } from "vitest";
import { plainTokens, tellingPhrases } from "./phrases.js";

const many = (text, length = 40) => Array(length).fill(text);
const phrases = (classes, stopWords = []) =>
  tellingPhrases(classes, { tokenize: plainTokens, stopWords: new Set(stopWords) }).map((found) =>
    found.map(({ text }) => text).sort(),
  );

test("a whole phrase replaces its parts, and shared words, links and numbers are left out", () => {
  const bad = many("Phone: waste of money. 03001234567 ali@example.com https://example.com/a");
  expect(phrases([bad, many("phone, zabardast! ye. wo. so.")], ["ye", "wo", "so"])).toEqual([
    ["waste of money"],
    ["zabardast"],
  ]);
});

test("a class is not told by the script that it is mostly written in", () => {
  const bad = [...many("ہے، خراب", 90), ...many("hai, bura", 10)];
  const good = [...many("ہے، اچھا", 10), ...many("hai, acha", 90)];
  const [found] = phrases([bad, good]);
  expect(found).toContain("خراب");
  expect(found).not.toContain("ہے");
});

test("one class has nothing to be told apart from", () => expect(phrases([many("acha hai")])).toEqual([[]]));

import { createRandom } from "@urdu-sa/core";
import { textKeys } from "@urdu-sa/embeddings/internal";
import { expect, test } from "vitest";
import { fillTemplate, readDevelopment, writtenRows } from "./written.js";

test("a template gives every combination of its choices and slots, and no other", () => {
  const slots = new Map([["thing", ["phone|(naya|) bag"]]]);
  const random = createRandom(1);
  const drawn = new Set(Array.from({ length: 200 }, () => fillTemplate("{thing} (acha (hai|tha)|)", slots, random)));
  const things = ["phone", "naya bag", "bag"];
  expect(drawn).toEqual(new Set(things.flatMap((thing) => [thing, `${thing} acha hai`, `${thing} acha tha`])));
  expect(() => fillTemplate("{other}", slots, random)).toThrow("no slot {other}");
});

test.each(["sentiment", "emotion", "topic"])(
  "%s's templates are all filled, and none gives a development sentence",
  (model) => {
    const texts = writtenRows(`${model}/sentences.txt`, 1, 1).map(({ text }) => text);
    expect(texts.filter((text) => text === "" || /[{}|*]/.test(text))).toEqual([]);
    const trained = new Set(textKeys(texts));
    const worded = readDevelopment(model).filter(({ text }) => /\p{L}/u.test(text));
    expect(worded.filter(({ text }) => trained.has(textKeys([text])[0]))).toEqual([]);
  },
);

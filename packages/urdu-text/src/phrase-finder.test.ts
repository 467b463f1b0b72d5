import fc from "fast-check";
import { expect, test } from "vitest";
import { createPhraseFinder } from "./phrase-finder.js";

const word = fc.constantFrom("a", "b", "__proto__");

test("it finds the phrases that a plain search finds", () => {
  const phrases = fc.array(fc.array(word, { minLength: 1, maxLength: 3 }));
  const agrees = fc.property(phrases, fc.array(word), (list, words) => {
    const held = [...list.keys()].filter((at) => ` ${words.join(" ")} `.includes(` ${list[at].join(" ")} `));
    expect(createPhraseFinder(list)(words)).toEqual(new Set(held));
  });
  fc.assert(agrees, { seed: 1 });
});

test("phrases come by start, then by length", () => {
  expect([...createPhraseFinder([["b"], ["a", "b"], ["a"]])(["a", "b", "a"])]).toEqual([2, 1, 0]);
});

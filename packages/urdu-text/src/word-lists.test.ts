import { expect, test } from "vitest";
import { linesByHeading, parseWordLists, sectionsOf } from "./word-lists.js";

const FILE = "# a note\n[good]\nacha umda # praise\n\n[bad] \nbura\n# another\n[good]\nkhoob\n[none]\n";

test("lines gather under their heading, without notes or blank lines", () => {
  expect([...linesByHeading(FILE)]).toEqual([
    ["good", ["acha umda # praise", "khoob"]],
    ["bad", ["bura"]],
    ["none", []],
  ]);
});

test("a # within a line starts a note in rules, and is a word in lists", () => {
  expect(sectionsOf(FILE).good).toEqual([["acha", "umda"], ["khoob"]]);
  expect(parseWordLists(FILE)).toEqual({ good: ["acha", "umda", "#", "praise", "khoob"], bad: ["bura"], none: [] });
});

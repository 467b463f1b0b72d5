import { expect, test } from "vitest";
import { NO_CONTEXT, NgramModel } from "../../src/roman/ngram-model.js";
import { createPairSearch } from "../../src/roman/pair-search.js";
import { align } from "./alignment.js";
import { trainNgrams } from "./kneser-ney.js";

const SEQUENCES = [
  [1, 2, 3],
  [1, 2, 2, 3],
  [3, 1, 2],
  [1, 2, 3],
  [4, 1],
];
const SYMBOLS = [0, 1, 2, 3, 4, 5];

test.each([[[1, 1, 1]], [[1, 2, 2, 3]]])("with least counts %j, what follows any history sums to one", (minCounts) => {
  const model = new NgramModel(trainNgrams(SEQUENCES, { symbolCount: 6, minCounts }));
  for (const history of [[], [1], [1, 2], [1, 2, 2], [5, 4], [3, 1, 2]]) {
    const state = history.reduce((from, symbol) => (model.step(from, symbol), model.reached), model.start);
    const total = SYMBOLS.reduce((sum, symbol) => sum + Math.exp(-model.step(state, symbol)), 0);
    expect(Math.abs(total - 1)).toBeLessThan(0.1);
  }
});

test("a bigram's cost matches Kneser-Ney by hand", () => {
  const model = new NgramModel(trainNgrams(SEQUENCES, { symbolCount: 6, minCounts: [1, 1], discount: 0.5, power: 0 }));
  // Of 11 different bigrams, 2 end in symbol 2, and 5 symbols end any. Symbol 1 comes 5 times, 4 of them before 2.
  const alone = 1.5 / 11 + ((0.5 * 5) / 11) * (1 / 6);
  expect(Math.abs(model.step(NO_CONTEXT, 2) + Math.log(alone))).toBeLessThan(1 / 16);
  model.step(NO_CONTEXT, 1);
  expect(Math.abs(model.step(model.reached, 2) + Math.log(3.5 / 5 + (1 / 5) * alone))).toBeLessThan(1 / 16);
});

test("a step for several symbols is each one's own step", () => {
  const model = new NgramModel(trainNgrams(SEQUENCES, { symbolCount: 6, minCounts: [1, 1, 1] }));
  for (const history of [[], [1], [1, 2], [1, 2, 2], [5, 4], [3, 1, 2]]) {
    const state = history.reduce((from, symbol) => (model.step(from, symbol), model.reached), model.start);
    for (const wanted of [SYMBOLS, [2, 4], [5]]) {
      model.stepEach(state, wanted);
      expect(wanted.map((symbol) => [model.costOf(symbol), model.stateAfter(symbol)])).toEqual(
        wanted.map((symbol) => [model.step(state, symbol), model.reached]),
      );
    }
  }
});

test("the beam search finds what trying every sequence of pairs finds", () => {
  const model = new NgramModel(trainNgrams(SEQUENCES, { symbolCount: 6, minCounts: [1, 1, 1] }));
  const [sources, targets] = [
    ["", "a", "b", "a", "ab", "b"],
    ["", "X", "Y", "Z", "XY", ""],
  ];
  const spell = (rest: string): number[][] =>
    rest === ""
      ? [[]]
      : SYMBOLS.slice(1).flatMap((pair) =>
          rest.startsWith(sources[pair]) ? spell(rest.slice(sources[pair].length)).map((tail) => [pair, ...tail]) : [],
        );
  const chances = new Map<string, number>();
  for (const pairs of spell("aba")) {
    const word = pairs.map((pair) => targets[pair]).join("");
    chances.set(word, (chances.get(word) ?? 0) + Math.exp(-model.cost(pairs)));
  }
  const expected = [...chances].sort((a, b) => b[1] - a[1]).slice(0, 3);
  expect(createPairSearch(model, sources, targets)("aba").slice(0, 3)).toEqual(
    expected.map(([word, chance]) => ({ word, cost: expect.closeTo(-Math.log(chance)) })),
  );
});

test("letters are aligned, with short vowels standing for nothing", () => {
  const pairs = ["کب kab", "بک bak", "تب tab", "بت but", "تک tak", "کت kit"].map((pair) => pair.split(" "));
  expect(align(pairs.map(([urdu, roman]) => ({ urdu, roman })))[0]).toEqual(["ک:k", ":a", "ب:b"]);
});

import { createRandom } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import { evaluate, evaluateMultiLabel, loadModel, train } from "../index.js";

const CUES = [
  ["anger", "غصہ"],
  ["fear", "khauf"],
  ["__proto__", "hairat"],
];

function rowsFor(count, seed) {
  const random = createRandom(seed);
  const filler = () =>
    Array.from({ length: 5 }, () => "bcdjlmpstv"[random.below(10)] + "aiu"[random.below(3)]).join("");
  return Array.from({ length: count }, () => {
    const cues = CUES.filter(() => random.next() < 0.4);
    return {
      text: [filler(), ...cues.map(([, word]) => word), filler()].join(" "),
      label: cues.map(([label]) => label),
    };
  });
}

describe.each(["fast", "svm"])("%s", (recipe) => {
  test("gives several labels, one or none, and the same after saving", async () => {
    const model = await train(rowsFor(120, 1), { multiLabel: true, recipe });
    const texts = ["غصہ aur khauf", "hairat hui", "tumilasa jibudaci", "", "?!"];
    const predictions = await model.predict(texts);
    expect(predictions.map(({ labels }) => labels?.toSorted() ?? null)).toEqual([
      ["anger", "fear"],
      ["__proto__"],
      [],
      null,
      null,
    ]);
    expect(Object.keys(predictions[1].probabilities)).toEqual(["__proto__", "anger", "fear"]);
    expect(predictions[3]).toMatchObject({ reason: "empty", probabilities: { anger: 0 } });
    expect(model.heldOut.macroF1).toBeGreaterThan(0.95);

    const loaded = await loadModel(await model.save());
    expect([loaded.multiLabel, loaded.thresholds]).toEqual([true, model.thresholds]);
    expect(await loaded.predict(texts)).toEqual(predictions);
  });

  test("three rows get their own labels back", async () => {
    const rows = [
      { text: "bohat ghussa aya", label: ["anger", "feeling"] },
      { text: "ڈر لگ رہا ہے", label: ["fear", "feeling", "fear"] },
      { text: "kya khushi ka din", label: ["feeling"] },
    ];
    const model = await train(rows, { multiLabel: true, recipe });
    expect(model.info.classCounts).toEqual([1, 1, 3]);
    expect((await evaluateMultiLabel(model, rows)).accuracy).toBe(1);
  });
});

test("evaluation leaves out training rows, and counts no answer as wrong", async () => {
  const rows = rowsFor(120, 1);
  const model = await train(rows, { multiLabel: true, recipe: "svm" });
  const unseen = [
    { text: "khauf hai", label: ["fear"] },
    { text: "...", label: [] },
  ];
  const scores = await evaluateMultiLabel(model, [rows[0], ...unseen]);
  expect(scores).toMatchObject({ rows: 2, trainedOn: 1, accuracy: 0.5, coverage: 0.5, macroF1: 1 });
  await expect(evaluateMultiLabel(model, [{ text: "a", label: ["joy"] }])).rejects.toThrow('no label "joy"');
  await expect(evaluate(model, rows)).rejects.toThrow("use evaluateMultiLabel");
  await expect(model.predict(["a"], { minConfidence: 0.5 })).rejects.toThrow("no option minConfidence");
});

test.each([
  [true, ["a", "b"], 'needs an array of strings as its label, such as ["anger", "fear"] or [], but its label is "a"'],
  [true, [["a"], [""]], "The row at index 1 needs an array of strings"],
  [true, [[], []], "no row has any"],
  [true, [["a"], ["a"]], 'every row has ["a"]'],
  [false, [["a"], ["b"]], "set multiLabel"],
])("with multiLabel %s, the labels %j are refused", async (multiLabel, labels, message) => {
  await expect(
    train(
      labels.map((label, at) => ({ text: `jumla ${at}`, label })),
      { multiLabel },
    ),
  ).rejects.toThrow(message);
});

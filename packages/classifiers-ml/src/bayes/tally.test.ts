import { InputError, createRandom, range, stratifiedFolds, toDense, toSparse, zeros } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import * as ml from "../index.js";
import { createTally } from "./tally.js";

function sample(form, rows, columns) {
  const random = createRandom(rows + columns);
  const dense = zeros(rows, columns);
  dense.values.forEach((_, at) => (dense.values[at] = random.below(3) * random.below(8) * 0.25));
  return { inputs: form(dense), labels: range(rows).map(() => random.below(3)), classes: 3 };
}

describe.each([toDense, toSparse])("$name", (form) => {
  // Many windows, rows longer than a window, and then small ones in the memory that those left behind.
  test.each([
    [3000, 15],
    [5, 20_000],
    [40, 4],
    [7, 1],
  ])("the sums of %i rows of %i columns equal a plain loop's", async (rows, columns) => {
    const data = sample(form, rows, columns);
    const { values } = toDense(data.inputs);
    const weights = Float64Array.from(data.labels, (_, row) => row % 4);
    for (const [measure, terms] of Object.entries({
      values: [(value) => value],
      presence: [(value) => Number(value > 0.5)],
      moments: [(value) => value, (value) => value ** 2],
    })) {
      const threshold = measure === "presence" ? 0.5 : undefined;
      const { tables, sum, release } = await createTally(data, { measure, tables: 2, threshold });
      for (const chosen of [range(rows), range(rows).filter((row) => row % 5 < 2)]) {
        sum(tables[0], weights, chosen);
        terms.forEach((term, table) => {
          const expected = new Float64Array(3 * columns);
          for (const row of chosen) {
            for (let c = 0; c < columns; c++) {
              expected[data.labels[row] * columns + c] += weights[row] * term(values[row * columns + c]);
            }
          }
          expect(tables[table].flatMap((line) => [...line.subarray(0, columns)]).join()).toBe(expected.join());
        });
      }
      release();
    }
  });

  const learners = [ml.multinomialBayes(), ml.complementBayes(), ml.bernoulliBayes(), ml.gaussianBayes()];
  const wrapped = [learners[0], learners[3]].map((learner) => ml.calibrated({ learner }));

  describe.each([...learners, ...wrapped])("$description.kind", (learner) => {
    function fitsWith(array, place, value) {
      const data = { ...sample(form, 2000, 15), weights: new Float64Array(2000).fill(1, 1, 1999) };
      data.inputs[array][place === "first" ? 0 : data.inputs[array].length - 1] = value;
      const crossFits = learner.crossFit ? [() => learner.crossFit(data, stratifiedFolds(data, 2, 0))] : [];
      return [() => learner.fit(data), ...crossFits];
    }

    test.each(["first", "last"])("names a faulty %s entry, even in a row of weight 0", async (place) => {
      const row = place === "first" ? 0 : 1999;
      for (const value of [NaN, Infinity, -Infinity]) {
        for (const fit of fitsWith("values", place, value))
          await expect(fit()).rejects.toThrow(`Row ${row} holds ${value}, but every`);
      }
      for (const column of form === toSparse ? [-1, 15, 2 ** 30] : []) {
        for (const fit of fitsWith("indices", place, column))
          await expect(fit()).rejects.toThrow(`Row ${row} names column ${column}`);
      }
    });

    test("takes a negative zero for zero", async () => {
      const [signed, plain] = [fitsWith("values", "last", -0), fitsWith("values", "last", 0)];
      expect((await signed[0]()).save()).toEqual((await plain[0]()).save());
    });
  });
});

test("a fault outside the chosen blocks is refused, but a negative value there is not", async () => {
  const data = sample(toSparse, 30, 6);
  const fit = (value) => {
    const values = data.inputs.values.map((own, at) => (data.inputs.indices[at] === 5 ? value : own));
    const inputs = { ...data.inputs, values, blocks: [{ name: "words", start: 0, end: 5 }] };
    return ml.multinomialBayes({ blocks: ["words"] }).fit({ ...data, inputs });
  };
  await expect(fit(NaN)).rejects.toThrow(InputError);
  expect((await fit(-1)).state).toEqual((await fit(1)).state);
});

test("fits that overlap keep their own sums", async () => {
  const sets = [sample(toSparse, 900, 40), sample(toSparse, 50, 9)];
  const fit = async (data) => (await ml.complementBayes().crossFit(data, stratifiedFolds(data, 5, 0))).classifier.state;
  const alone = [await fit(sets[0]), await fit(sets[1])];
  expect(await Promise.all(sets.map(fit))).toEqual(alone);
});

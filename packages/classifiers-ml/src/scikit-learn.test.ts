import { createCatalog, denseMatrix, toSparse } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { applyCorrection, fitCorrection } from "./calibration/calibrated.js";
import { plugin } from "./index.js";
import recorded from "./fixtures/scikit-learn.json";

const { testRows, data, cases, calibration } = recorded;
const catalog = createCatalog([plugin]);
const furthest = (a, b) => Math.max(...b.map((value, at) => Math.abs(a[at] - value)));

const forms = { dense: denseMatrix, sparse: (rows) => toSparse(denseMatrix(rows)) };

for (const { data: name, kind, options, weighted, first, expected } of cases) {
  test.each(Object.keys(forms))(
    `${kind} ${JSON.stringify(options)} on %s ${name}, weighted: ${weighted}`,
    async (form) => {
      const { rows, labels } = data[name];
      const known = Int32Array.from(labels.slice(testRows));
      const classifier = await catalog.learner({ kind, options }).fit({
        inputs: forms[form](rows.slice(testRows)),
        labels: known,
        classes: Math.max(...labels) + 1,
        weights: weighted ? Float64Array.from(known, (_, row) => 0.5 + (row % 4) / 2) : undefined,
      });
      const { values } = await classifier.predict(forms[form](rows.slice(first, first + testRows)));
      // LIBSVM itself stops within 1e-3 of its optimum.
      expect(furthest(values, expected)).toBeLessThan(kind === "kernel-svm" ? 2e-3 : 1e-4);
    },
  );
}

test.each(Object.keys(calibration.expected))("%s calibration", async (method) => {
  const labels = Int32Array.from(data.points.labels.slice(testRows));
  const answers = denseMatrix(calibration.answers.slice(testRows));
  const correction = await fitCorrection(method, answers, labels, new Float64Array(labels.length).fill(1));
  const { values } = applyCorrection(correction, denseMatrix(calibration.answers.slice(0, testRows)));
  expect(furthest(values, calibration.expected[method])).toBeLessThan(1e-4);
});

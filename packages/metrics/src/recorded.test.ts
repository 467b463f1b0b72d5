// Expected values come from scikit-learn, SciPy and statsmodels, through scripts/record-cases.py.
import { denseMatrix } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import recorded from "./fixtures/recorded.json";
import * as metrics from "./index.js";

/** Every recorded number, to nine digits: relative for p-values, so that those down to 1e-100 are checked too. */
function expectMatch(found, wanted, path = "result") {
  if (typeof wanted === "number") {
    const tolerance = Math.abs(wanted) > 1 || path.endsWith("pValue") ? 1e-9 * Math.abs(wanted) + 1e-100 : 1e-9;
    return expect(Math.abs(found - wanted), `${path}: ${found} against ${wanted}`).toBeLessThanOrEqual(tolerance);
  }
  if (Array.isArray(wanted)) expect(found, path).toHaveLength(wanted.length);
  for (const key of Object.keys(wanted)) expectMatch(found[key], wanted[key], `${path}.${key}`);
}

describe.each(recorded.classification)("$name", ({ actual, predicted, report, kappas, ...given }) => {
  const labels = given.labels ?? undefined;
  test("report", () => expectMatch(metrics.classificationReport(actual, predicted, { labels }), report));

  test("single scores", () => {
    expectMatch(metrics.accuracy(actual, predicted), report.accuracy);
    expectMatch(metrics.mcc(actual, predicted), report.mcc);
    const [positive] = metrics.confusionMatrix(actual, predicted, { labels }).labels;
    for (const name of ["precision", "recall", "f1"]) {
      expectMatch(metrics[name](actual, predicted, { labels }), report.macro[name]);
      expectMatch(metrics[name](actual, predicted, { labels, average: "weighted" }), report.weighted[name]);
      expectMatch(metrics[name](actual, predicted, { labels, positive }), report.classes[0][name]);
    }
  });

  test("Cohen's kappa", () => {
    const kappa = (weights) => metrics.cohenKappa(actual, predicted, { labels, weights });
    expectMatch([undefined, "linear", "quadratic"].map(kappa), kappas);
  });
});

test.each(recorded.multiLabel)("several labels: $name", ({ actual, predicted, labels, report }) => {
  expectMatch(metrics.multiLabelReport(actual, predicted, { labels }), report);
});

test.each(recorded.curves)("curves: $name", ({ outcomes, scores, thresholds, roc, pr, reliability }) => {
  const found = metrics.rocCurve(outcomes, scores);
  expectMatch(found, roc);
  expect(found.points.map(({ threshold }) => threshold)).toEqual([Infinity, ...thresholds]);
  expectMatch(metrics.precisionRecallCurve(outcomes.map(Boolean), scores), pr);
  expectMatch(metrics.reliabilityCurve(outcomes, scores), reliability);
});

test.each(recorded.probabilities)("probabilities: $name", ({ actual, probabilities, ...wanted }) => {
  const labels = ["z", "__proto__", "a"];
  const names = actual.map((label) => labels[label]);
  const objects = probabilities.map((row) => Object.fromEntries(labels.map((label, at) => [label, row[at]])));
  const forms = [
    [actual, probabilities, {}],
    [Int32Array.from(actual), denseMatrix(probabilities), {}],
    [names, probabilities, { labels }],
    [names, objects, {}],
  ];
  for (const [truth, given, options] of forms) {
    expectMatch(metrics.logLoss(truth, given, options), wanted.logLoss);
    expectMatch(metrics.calibration(truth, given, { ...options, bins: 15 }), wanted.calibration);
    for (const average of ["macro", "micro", "weighted"]) {
      expectMatch(metrics.rocAuc(truth, given, { ...options, average }), wanted.rocAuc[average]);
      expectMatch(metrics.averagePrecision(truth, given, { ...options, average }), wanted.averagePrecision[average]);
    }
  }
});

test.each(recorded.pairedSamples)("paired tests: $name", async ({ first, second, results, interval }) => {
  for (const [alternative, wanted] of Object.entries(results)) {
    const found = {
      wilcoxon: await metrics.wilcoxon(first, second, { alternative }),
      asymptotic: await metrics.wilcoxon(first, second, { alternative, method: "asymptotic" }),
      t: await metrics.pairedTTest(first, second, { alternative }),
    };
    expectMatch(found, wanted, alternative);
  }
  expectMatch((await metrics.pairedTTest(first, second, { level: 0.9 })).difference, interval);
});

test.each(recorded.mcnemar)("McNemar: $onlyFirst against $onlySecond", async ({ onlyFirst, onlySecond, results }) => {
  const first = [1, 0, ...Array(onlyFirst).fill(1), ...Array(onlySecond).fill(0)];
  const second = [1, 2, ...Array(onlyFirst).fill(null), ...Array(onlySecond).fill(1)];
  for (const [method, wanted] of Object.entries(results)) {
    const found = await metrics.mcnemar(
      first.map(() => 1),
      first,
      second,
      { method },
    );
    expectMatch(found, { ...wanted, onlyFirst, onlySecond });
  }
});

test.each(recorded.fleiss)("Fleiss' kappa %#", ({ ratings, kappa }) =>
  expectMatch(metrics.fleissKappa(ratings), kappa),
);

test.each(recorded.holm)("Holm: $pValues", ({ pValues, adjusted }) => expectMatch(metrics.holm(pValues), adjusted));

test("bootstrap intervals lie within one row of SciPy's", async () => {
  const { actual, first, second, ...wanted } = recorded.bootstrap;
  const { accuracy } = await metrics.scoreIntervals(actual, first, { resamples: 5000 });
  const { difference } = await metrics.pairedBootstrap(actual, first, second);
  for (const [name, found] of Object.entries({ accuracy, difference })) {
    for (const end of ["low", "high"])
      expect(Math.abs(found[end] - wanted[name][end]) * actual.length).toBeLessThan(1.01);
  }
});

import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { describe, test } from "vitest";
import * as ml from "./index.js";

const sparse = sampleRows("sparse");
const samples = {
  dense: sampleRows("dense"),
  sparse,
  wide: { ...sparse, inputs: { ...sparse.inputs, columns: 2000 } },
};

const learners = [
  ml.multinomialBayes(),
  ml.complementBayes(),
  ml.logisticRegression(),
  ml.logisticRegression({ classWeight: "balanced" }),
];

for (const learner of learners) {
  for (const [form, data] of Object.entries(samples)) {
    if (!learner.accepts.includes(data.inputs.type)) continue;
    describe(`${JSON.stringify(learner.description)} on ${form} rows`, () => {
      for (const { name, run } of conformanceChecks(learner, data, [ml.plugin])) test(name, run);
    });
  }
}

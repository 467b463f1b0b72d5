import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const USE = `
  const loaded = () => "_tfengine" in globalThis;
  const handlers = () => ["uncaughtException", "unhandledRejection"].map((event) => process.listenerCount(event));
  const atImport = loaded();
  const inputs = ["acha hai", "bura hai"];
  const fitting = plugin.recipes.bigru().fit({ inputs, labels: Int32Array.of(0, 1), classes: 2 });
  process.on("unhandledRejection", () => {});
  fitting.then(async (classifier) => {
    const { values } = await classifier.predict(inputs);
    const right = values[0] > 0.5 && values[3] > 0.5;
    const sameModule = (await import(plugin.module)).plugin === plugin;
    console.log(JSON.stringify({ atImport, atEnd: loaded(), handlers: handlers(), right, sameModule }));
  });
`;

test.each([
  ["module", 'import { plugin } from "@urdu-sa/classifiers-dl";'],
  ["commonjs", 'const { plugin } = require("@urdu-sa/classifiers-dl");'],
])("as built (%s), it loads TensorFlow.js only when used, and leaves the process as it was", (type, start) => {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const output = execFileSync(process.execPath, [`--input-type=${type}`, "-e", start + USE], { cwd, encoding: "utf8" });
  expect(JSON.parse(output)).toEqual({ atImport: false, atEnd: true, handlers: [0, 1], right: true, sameModule: true });
});

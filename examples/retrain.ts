// Trains on a table of your own, saves the model, and loads it again as an app would.
//
//   npx tsx examples/retrain.ts [TABLE] [MODEL]
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { checkTypos, readExamples } from "@urdu-sa/datasets";
import { writeFileSafely } from "@urdu-sa/core/node";
import { fileSource } from "@urdu-sa/datasets/node";
import { loadModel, train } from "@urdu-sa/sentiment";

const [table = fileURLToPath(new URL("comments.csv", import.meta.url)), output = "comments.model"] =
  process.argv.slice(2);

const { rows, classes, notes } = await readExamples(await fileSource(table));
checkTypos(classes);

const model = await train(rows, { seed: 1 });
console.log([...notes, ...model.info.notes].join("\n"));
console.log("Held-out accuracy:", model.info.heldOutAccuracy?.toFixed(2) ?? "too few rows to tell");
await writeFileSafely(output, await model.save());

const loaded = await loadModel(await readFile(output));
console.log(await loaded.predict(["rang pyara hai", "کھانا ٹھنڈا تھا"]));

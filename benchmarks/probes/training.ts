import { readFileSync, writeFileSync } from "node:fs";
import { type Example, train } from "@urdu-sa/sentiment";

const { rows, recipe, file } = JSON.parse(readFileSync(0, "utf8")) as { rows: Example[]; recipe: string; file: string };
const start = performance.now();
const model = await train(rows, { recipe, pretrained: false });
console.log((performance.now() - start) / 1000);
writeFileSync(file, await model.save());

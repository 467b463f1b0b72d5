import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ModelFileError, loadModel } from "@urdu-sa/sentiment";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, folderWith } from "../testing.js";

const THINGS = "phone kapra khana drama match joota ghari kitab pankha chai gari bag".split(" ");
const rowsAbout = (things: string[]) =>
  things.flatMap((thing) => [
    `${thing} zabardast nikla,Khush`,
    `kamal ka ${thing},khush `,
    `${thing} bakwas tha,__proto__`,
    `ghatiya hai ye ${thing},__proto__`,
  ]);
const table = (rows: string[]) => `text,label\n${rows.join("\n")}\n`;

test("a model is trained, inspected and scored on the rows that it has not seen", async () => {
  const training = rowsAbout(THINGS);
  const cwd = folderWith({
    "train.csv": table([...training, ",khush"]),
    "test.csv": table([training[0], ...rowsAbout(["laptop"])]),
  });
  const trained = await cli("train train.csv -o a.model --seed 1".split(" "), { cwd });
  expect(trained.stdout).toMatch(/24 +50\.0% +Khush\n +24 +50\.0% +__proto__\n\nHeld-out accuracy: /);
  expect(trained.stderr).toContain("skipped 1 row with no text (row 50)");

  const [inspected, scored] = await Promise.all([
    cli("inspect a.model --json".split(" "), { cwd }),
    cli("evaluate test.csv --model a.model --json --report a.html".split(" "), { cwd }),
  ]);
  expect(JSON.parse(inspected.stdout)).toMatchObject({ labels: ["Khush", "__proto__"], rows: 48 });
  expect(JSON.parse(scored.stdout)).toMatchObject({ rows: 4, accuracy: 1, macroF1: 1, trainedOn: 1 });
  expect(readFileSync(join(cwd, "a.html"), "utf8")).toContain("__proto__");
});

test("a report says when its rows were all trained on", async () => {
  const cwd = folderWith({ "train.csv": table(rowsAbout(THINGS)) });
  await cli("train train.csv -o a.model --recipe svm".split(" "), { cwd });
  await cli("evaluate train.csv --model a.model --report a.html".split(" "), { cwd });
  expect(readFileSync(join(cwd, "a.html"), "utf8")).toMatch(/Read this first[^]*trained on every one of these rows/);
});

test("a recipe file trains a model, which is refused once any bytes are changed or cut", async () => {
  const recipe = (await cli(["inspect", "--recipe", "svm"])).stdout;
  const cwd = folderWith({ "train.csv": table(rowsAbout(THINGS)), "mine.json": recipe });
  await cli("train train.csv -o a.model --recipe mine.json".split(" "), { cwd });
  const bytes = readFileSync(join(cwd, "a.model"));
  expect((await loadModel(bytes)).info.recipe).toEqual(JSON.parse(recipe));

  const place = fc.oneof(fc.nat(40), fc.nat(bytes.length - 1));
  const isRefused = async (at: number, flip: number, cut: boolean) => {
    const changed = cut ? bytes.subarray(0, at) : Uint8Array.from(bytes).fill(bytes[at] ^ flip, at, at + 1);
    await expect(loadModel(changed)).rejects.toThrow(ModelFileError);
  };
  await fc.assert(fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), fc.boolean(), isRefused), { seed: 1 });
  writeFileSync(join(cwd, "a.model"), bytes.subarray(0, 100));
  expect(await cli(["inspect", "a.model"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut short"),
  });
});

test("several labels a text are trained, predicted and scored", async () => {
  const rows = THINGS.flatMap((thing) => [
    `${thing} par gussa,1,0`,
    `dar lagta ${thing} se,0,1`,
    `gussa aur dar ${thing} ka,1,1`,
    `ye ${thing} hai,0,0`,
  ]);
  const cwd = folderWith({
    "train.csv": `text,anger,fear\n${rows.join("\n")}`,
    "test.csv": table(["gussa aur dar laptop ka,anger|fear", "ye laptop hai,none"]),
  });
  await cli("train train.csv -o a.model --multi-label".split(" "), { cwd });
  const [predicted, scored] = await Promise.all([
    cli("predict test.csv --model a.model".split(" "), { cwd }),
    cli("evaluate test.csv --model a.model --json --report a.html".split(" "), { cwd }),
  ]);
  expect(predicted.stdout).toMatch(/anger\|fear,(anger\|fear|fear\|anger),.*\n.*none,none,/);
  expect(JSON.parse(scored.stdout)).toMatchObject({ rows: 2, accuracy: 1 });
});

test.each([
  ["train a.csv -o a.model", ["acha hai,pos", "wah ji,pos"], 1, /two or more classes/],
  ["train a.csv -o a.model", [...Array(9).fill("bura hai,negative"), "uff,Neative"], 1, /--label-map Neative=negative/],
  ["train a.csv -o a.model --recipe fsat", [], 2, /no recipe "fsat"/],
  ["evaluate a.csv", ["acha hai,1", "bura hai,0"], 1, /--label-map 0=LABEL,1=LABEL/],
])("%s names the cause", async (call, rows, status, message) => {
  const cwd = folderWith({ "a.csv": table(rows) });
  expect(await cli(call.split(" "), { cwd })).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "a.model"))).toBe(false);
});

import { expect, test } from "vitest";
import { type ExampleOptions, checkKnownLabels, checkTypos, readExamples } from "../index.js";

const read = (content: string, options?: ExampleOptions) =>
  readExamples({ name: "a.csv", bytes: Buffer.from(content) }, options);
const table = (labels: string[]) =>
  `text,label\n${labels.map((label, at) => `yeh jumla number ${at} hai,${label}`).join("\n")}`;
const labelsOf = async (content: string, options?: ExampleOptions) =>
  (await read(content, options)).rows.map((row) => row.label);
const times = (count: number, label: string) => Array<string>(count).fill(label);

test("spellings of a label are one class", async () => {
  const given = [
    "Positive",
    "positive ",
    "POS",
    "neg.",
    "ｎｅｕ",
    "Sports",
    "Sports",
    "sports",
    "1.0",
    "1",
    "__proto__",
  ];
  const wanted = [...times(3, "positive"), "negative", "neutral", ...times(3, "Sports"), "1", "1", "__proto__"];
  expect(await labelsOf(table(given))).toEqual(wanted);
});

test("numbers are renamed only on request", async () => {
  expect(await labelsOf(table(["0", "1", "2"]))).toEqual(["0", "1", "2"]);
  const labelMap: [string, string][] = [
    ["0", "neg"],
    ["1", "negative"],
  ];
  expect(await labelsOf(table(["0", "1", "2"]), { labelMap })).toEqual(["negative", "negative", "2"]);
});

test("a model's spellings are preferred", async () => {
  expect(await labelsOf(table(["مثبت", "sports"]), { spellings: ["positive", "Sports"] })).toEqual([
    "positive",
    "Sports",
  ]);
});

test("skipped rows are counted with their reason", async () => {
  const { rows, notes } = await read("text,label\nacha hai,pos\n,neg\nbura hai,\ntheek,#N/A\ntext,label\nbura,neg\n");
  expect(rows).toHaveLength(2);
  expect(notes.slice(1)).toEqual([
    "a.csv: skipped 1 row with no text (row 3).",
    "a.csv: skipped 2 rows with no label (row 4, 5).",
    "a.csv: skipped 1 row with the header again (row 6).",
  ]);
});

test("the label column is found in a headerless file sorted by it", async () => {
  const content = [...times(700, "a"), ...times(700, "b")]
    .map((label, at) => `${label}\tjumla "${at} yahan hai\t${at}`)
    .join("\n");
  expect((await read(content)).classes.map(({ label, count }) => [label, count])).toEqual([
    ["a", 700],
    ["b", 700],
  ]);
});

test("fastText lines", async () => {
  expect((await read("__label__pos acha, sasta\nbura hai __label__neg\n")).rows).toEqual([
    { text: "acha, sasta", label: "positive" },
    { text: "bura hai", label: "negative" },
  ]);
});

test.each([
  "text,label\nek do teen,anger|fear\nchar panch che,none\nsaat aath nau,fear\n",
  "text,anger,fear\nek do teen,1,1\nchar panch che,0,0\nsaat aath nau,0,1\n",
  '{"text":"a b","labels":["anger","fear"]}\n{"text":"c d","labels":[]}\n{"text":"e f","labels":["fear"]}',
])("several labels a text are read when asked for, and only then", async (content) => {
  expect(await labelsOf(content, { multiLabel: true })).toEqual([["anger", "fear"], [], ["fear"]]);
  await expect(read(content)).rejects.toThrow("--multi-label");
});

test.each([30, 5000])("%i ids are not labels", async (count) => {
  await expect(read(table(Array.from({ length: count }, (_, at) => `A${at}`)))).rejects.toThrow(
    /looks like ids.*--label-column/,
  );
});

test("a typo is refused with its row and its remedy, unless it is mapped", async () => {
  const content = table([...times(9, "Negative"), "Neative", "positive"]);
  const { classes } = await read(content);
  expect(() => checkTypos(classes)).toThrow(/"Neative" \(row 11 of a.csv\).*--label-map Neative=negative/);
  const kept = await read(content, { labelMap: [["Neative", "Neative"]] });
  expect(() => checkTypos(kept.classes)).not.toThrow();
});

test.each([
  ["happy", "unhappy"],
  ["1 star", "2 star"],
  ["plan a", "plan b"],
  ["sad", "bad"],
  ["relevant", "irrelevant"],
])("%s and a rare %s are two classes", async (common, rare) => {
  const { classes } = await read(table([...times(50, common), rare]));
  expect(() => checkTypos(classes)).not.toThrow();
});

test("labels that a model lacks get a mapping to fill in", async () => {
  const { classes } = await read(table(["1", "0", "positive"]));
  expect(() => checkKnownLabels(classes, ["negative", "positive"])).toThrow("--label-map 0=LABEL,1=LABEL");
});

test("a label in the map that no row has is noted", async () => {
  const labelMap = [
    ["postive", "good"],
    ["NEG", "bad"],
  ];
  const { notes } = await read(table(["positive", "negative"]), { labelMap });
  expect(notes.at(-1)).toBe('--label-map renames "postive", which no row has.');
});

const quotedTable = (labels: string[]) => table(labels.map((label) => `"${label.replaceAll('"', '""')}"`));

test.each([
  [["anger|fear", "anger", "fear", "none"]],
  [["anger, fear", "anger", "fear", "none"]],
  [["anger;fear", "anger", "fear", "None"]],
  [["anger، fear", "anger", "fear", "none"]],
  [['["anger", "fear"]', '["anger"]', '["fear"]', "[]"]],
  [["['anger', 'fear']", "['anger']", "['fear']", "[]"]],
])("%j are lists of labels, and never classes of their own", async (cells) => {
  expect(await labelsOf(quotedTable(cells), { multiLabel: true })).toEqual([
    ["anger", "fear"],
    ["anger"],
    ["fear"],
    [],
  ]);
  await expect(read(quotedTable(cells))).rejects.toThrow(/is several labels/);
});

test("a comma may be part of a label", async () => {
  const [name, multiLabel] = ["Food, drink", true];
  expect(await labelsOf(quotedTable([name, "Cars"]))).toEqual([name, "Cars"]);
  expect(await labelsOf(quotedTable([`${name}|Cars`]), { multiLabel })).toEqual([[name, "Cars"]]);
  expect(await labelsOf(quotedTable([`['${name}']`]), { multiLabel })).toEqual([[name]]);
  expect(await labelsOf(quotedTable([name]), { multiLabel, spellings: [name] })).toEqual([[name]]);
});

test("a lone column of 0 and 1 is one label of several", async () => {
  expect(await labelsOf("text,angry\nbohat ghussa hai,1\nsab theek hai,0", { multiLabel: true })).toEqual([
    ["angry"],
    [],
  ]);
});

test("R's NA is no label", async () => {
  expect(await labelsOf(table(["haan", "na", "NA"]))).toEqual(["haan", "na"]);
});

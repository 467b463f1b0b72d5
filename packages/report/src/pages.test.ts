import { InputError, OptionError } from "@urdu-sa/core";
import { compareSystems, confusionMatrix, precisionRecallCurve } from "@urdu-sa/metrics";
import { expect, test } from "vitest";
import * as report from "./index.js";

/** What a reader sees, with single spaces. */
const textOf = (page) =>
  page
    .replace(/<style.*?<\/style>/gs, "")
    .replace(/<\/?(bdi|strong|mark)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");

function predictPage(rows, options, rendering) {
  const gathered = report.createPredictReport(options);
  rows.forEach(gathered.add);
  return gathered.render(rendering);
}

const rowsOf = (length, row) => Array.from({ length }, () => row);

test("the predict page adds up shares, groups, topics and the trend", async () => {
  const rows = [
    ...rowsOf(60, { text: "acha", label: "positive", by: ["kettle"], topic: "food", date: "01/02/2024" }),
    ...rowsOf(30, { text: "bura", label: "negative", by: ["fan"], topic: "tech", date: "02/02/2024" }),
    ...rowsOf(10, { text: "acha", label: "positive", confidence: 0.5, by: ["fan"], topic: null, date: "soon" }),
    ...rowsOf(5, { text: "", label: null }),
  ];
  const page = await predictPage(rows, { by: ["product"], dateColumn: "date" });
  const text = textOf(page);
  expect(text).toContain("positive, on 70.0% of 100 labelled rows");
  expect(text).toContain("highest for fan (75.0% of 40 rows) and lowest for kettle (0.0% of 60 rows)");
  expect(text).toContain("rose from 0.0% in the first half of the period to 100.0%");
  expect(text).toContain("10 rows with a missing or unreadable date");
  expect(text).toContain("less than 60% sure of 10 rows");
  expect(text).toContain("5 of 105 rows got no label");
  expect(text).toContain("tech 30 100.0% 0.0%");
  expect(text).toContain("found a clear one for 90 of 100 rows");
  expect(page).not.toContain("@font-face");
});

test("a gap that could be chance is not named", async () => {
  const rows = Array.from({ length: 200 }, (_, at) => ({
    text: "x",
    label: at % 7 < 3 ? "negative" : "positive",
    by: [at % 4],
  }));
  expect(textOf(await predictPage(rows, { by: ["shop"] }))).not.toContain("highest");
});

test("several labels a text each count, and none is a label", async () => {
  const rows = [["joy", "surprise"], ["joy"], ["joy", "joy"], []].map((label) => ({ text: "x", label, by: ["a"] }));
  expect(textOf(await predictPage(rows, { by: ["shop"] }))).toContain("joy 3 75.0% none 1 25.0% surprise 1 25.0%");
});

test("classes beyond the palette are gathered, so that shares still add up", async () => {
  const rows = Array.from({ length: 40 }, (_, at) => ({ text: "x", label: `c${at % 20}`, by: ["a"] }));
  expect(textOf(await predictPage(rows, { by: ["shop"] }))).toContain(`all others a 40 ${"5.0% ".repeat(10)}50.0%`);
});

test("no rows give a page that says so", async () => {
  expect(textOf(await predictPage([]))).toContain("of 0 rows, none was labelled");
});

test("Urdu runs right to left, in an embedded font, even after a Latin name", async () => {
  const page = await predictPage([{ text: "@someone_long RT یہ فون اچھا ہے", label: "positive" }]);
  expect(page).toMatch(/<p lang="ur" dir="rtl"/);
  expect(page).toMatch(/src: url\(data:font\/woff2;base64,d09GMg/);
});

const evaluation = {
  texts: ["not good at all", "good", "bad", "", "so so"],
  actual: ["negative", "positive", "negative", "negative", "negative"],
  predicted: ["positive", "positive", "negative", null, "positive"],
  probabilities: [0.9, 0.8, 0.1, undefined, 0.6].map((p) => p && { positive: p, negative: 1 - p }),
};

test("the evaluate page has scores, curves, the surest mistakes first, and the tiers", async () => {
  const explain = () => [
    { start: 4, end: 8, push: 2 },
    { start: 0, end: 3, push: -1 },
    { start: 9, end: 11, push: 0.01 },
  ];
  const voters = [
    { name: "svm", tier: 0, accuracy: 0.7 },
    { name: "top", tier: 1, accuracy: 0.75 },
  ];
  const page = await report.evaluateReport({ ...evaluation, explain, voters });
  const text = textOf(page);
  expect(text).toContain("right label for 2 of 5 rows (40.0%)");
  expect(text).toContain("no answer for 1 row");
  expect(text).toContain("positive (0.67)");
  expect(text).toMatch(/not good at all Labelled negative · predicted positive, 90% sure so so/);
  expect(text).toContain("Tier 0: members Name Accuracy svm 70.0%");
  expect(page).toMatch(/class="against"[^>]*>not<\/mark\s*> <mark class="towards"[^>]*>good<\/mark\s*> at all/);
});

test("the evaluate page takes one class, many classes, and several labels a text", async () => {
  const one = { texts: ["a"], actual: ["x"], predicted: ["x"], probabilities: [{ x: 1 }] };
  expect(textOf(await report.evaluateReport(one))).toContain("1 of 1 row");
  const numbers = [...Array(30).keys()];
  const many = { texts: numbers.map(String), actual: numbers, predicted: numbers };
  expect(await report.evaluateReport(many)).toContain("all others");
  const sets = { texts: ["a", "b"], actual: [["joy", "fear"], []], predicted: [["joy"], []] };
  expect(textOf(await report.evaluateReport(sets))).toMatch(/Exact match 50.0%.*Labelled joy, fear · predicted joy/);
});

const truth = Array(60).fill("a");
const rightOn = (rows) => [truth.map((label, row) => (row < rows ? label : "b"))];

test("the compare page says which differences are real", async () => {
  const systems = Object.entries({ weak: 20, best: 55, close: 54 }).map(([name, rows]) => ({
    name,
    runs: rightOn(rows),
  }));
  const comparison = await compareSystems(truth, systems, { resamples: 500 });
  const learningCurves = [{ name: "best", points: [{ share: 1, rows: 48, mean: 0.9, deviation: 0, training: 1 }] }];
  const text = textOf(await report.compareReport({ comparison, seconds: [0.2, 5, 4], learningCurves }));
  expect(text).toContain(
    "Its lead over weak is too large to be chance. These rows cannot tell it apart from close. weak is the quickest.",
  );
  expect(text).toContain("best over weak 58.3");
  expect(text).toContain("best 48 90.0% 100.0%");
});

test.each(['"><script>1</script>', "</style></title></svg><img src=x>", "\u001b[2J\u0000\u202e{c}]]>", "__proto__"])(
  "%j stays text wherever it is put",
  async (odd) => {
    const heading = { title: odd, source: odd, model: odd };
    const explain = () => [{ start: 1, end: 4, push: 1 }];
    const row = { text: odd, label: odd, by: [odd], topic: odd, date: "1/1/2024" };
    const comparison = await compareSystems(
      truth,
      [odd, "b"].map((name) => ({ name, runs: rightOn(9) })),
      { resamples: 10 },
    );
    const pages = [
      await predictPage([row], { ...heading, by: [odd], dateColumn: odd }, { explain }),
      await report.compareReport({ ...heading, design: odd, comparison }),
      await report.evaluateReport({
        ...{ ...heading, explain, texts: [odd, odd], actual: [odd, "b"], predicted: ["b", odd] },
        probabilities: [{ b: 1 }, { [odd]: 1 }],
        voters: [{ name: odd, tier: 0, accuracy: 1 }],
      }),
    ];
    for (const page of pages) {
      expect(page).not.toMatch(/<script|<img|\u202e|NaN|undefined|(?!\n)\p{Cc}/u);
      expect(textOf(page)).toContain(odd.replace(/\p{Cc}+/gu, " ").replace("\u202e", ""));
    }
  },
);

test("a chart is an SVG document of the width asked for", async () => {
  const confusion = await report.confusionChart(confusionMatrix(["a", "a", "<b>"], ["a", "a", null]), { width: 300 });
  expect(confusion).toMatch(/^<svg width="300".*xmlns="http:\/\/www.w3.org\/2000\/svg".*&lt;b&gt;.*<\/svg>$/s);
  expect(textOf(confusion)).toContain("2");
  const curve = { name: "a", ...precisionRecallCurve([1, 0, 1], [0.9, 0.8, 0.7]) };
  expect(await report.precisionRecallChart([curve])).toContain("a (0.83)");
});

test.each([
  [() => report.createPredictReport({ date: "when" }), OptionError, "there is no option date"],
  [() => predictPage([{ text: "a" }]), InputError, "Row 1 needs a string or null as its label"],
  [() => report.evaluateReport({ ...evaluation, texts: ["a"] }), InputError, "5 rows, but 1 texts"],
  [() => report.evaluateReport({ actual: [], predicted: [] }), OptionError, "texts is required"],
  [() => report.sharesChart([], { width: 10 }), OptionError, "width must be >=240, but is 10"],
  [() => report.sharesChart([{ name: "a", share: 1, color: '"red' }]), OptionError, "color must look like"],
])("refuses bad input: %#", async (call, type, message) => {
  const result = (async () => call())();
  await expect(result).rejects.toThrow(type);
  await expect(result).rejects.toThrow(message);
});

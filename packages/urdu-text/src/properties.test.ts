import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { build } from "vite";
import { expect, it } from "vitest";
import * as urdu from "./index.js";

const PIECES = [
  ..."بتکرلاوےںیہھهةيىكۓۂءآ ـًَِٰٕٓٔ۔؟،۱٢aeZé1039.,:;/@#&<>-_+()'\"$\n\r\t\u200b\u200c\u200d\u200f\ufeff\ufe0f\u20e3\u0301ﷲﻻﹰﱞ𝐠👍🏽🇵नि",
  ...[
    "\ud835",
    "\udc20",
    "\ud83d",
    "&amp;",
    "&#1607;",
    "&#x200c;",
    "&zwnj;",
    "<b>",
    "<br>",
    "http://",
    ".com",
    "Rs",
    "03001234567",
  ],
  ...[
    " و ",
    " کی ",
    " کتاب ",
    " زمین ",
    " بے ",
    " مند ",
    " اچھی ",
    "خوب",
    "صورت",
    " bohat ",
    "__proto__",
    " constructor ",
  ],
];
const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const texts = fc.string({
  unit: fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, unit),
  maxLength: 30,
  size: "max",
});
const holds = (property, numRuns = 2000) => fc.assert(fc.property(texts, property), { seed: 1, numRuns });

it("normalises twice as it does once", () => {
  holds((text) => void expect(urdu.normalize(urdu.normalize(text))).toBe(urdu.normalize(text)));
});

it("gives tokens in order, whose offsets slice back to them", () => {
  holds((text) => {
    let reached = 0;
    for (const token of urdu.tokenize(text)) {
      expect(token.start >= reached && token.end > token.start && token.end <= text.length).toBe(true);
      expect(token.text).toMatch(/^\S(?:.*\S)?$/);
      if (urdu.isWord(token)) expect(urdu.tokenTexts(text.slice(token.start, token.end))).toEqual([token.text]);
      reached = token.end;
    }
  });
});

it("loses nothing but white space between sentences", () => {
  holds((text) => {
    const sentences = urdu.splitSentences(text);
    for (const { text: sentence, start, end } of sentences)
      expect([sentence, end > start]).toEqual([text.slice(start, end), true]);
    const kept = sentences.map((sentence) => sentence.text).join("");
    if (urdu.tokenize(text).length > 0) expect(kept.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
  });
});

it("changes only spaces when it segments", async () => {
  const segment = await urdu.loadSegmenter();
  holds((text) => void expect(segment(text).join("")).toBe(urdu.tokenTexts(text).join("")), 1000);
});

it("gives one tag, one lemma and one stem for each token, whatever it is", async () => {
  const [tag, lemmatize, stem] = await Promise.all([urdu.loadTagger(), urdu.loadLemmatizer(), urdu.loadStemmer()]);
  holds((text) => {
    for (const words of [urdu.tokenTexts(text), text.split(" ")]) {
      for (const results of [tag(words), lemmatize(words), words.map(stem)]) {
        expect(results.map((result) => typeof result)).toEqual(words.map(() => "string"));
      }
    }
  }, 500);
});

it("gives compounds by start and length, and none that cuts another", async () => {
  const find = await urdu.loadCompoundFinder();
  const words = fc.array(
    fc.constantFrom(..."آسمان زمین و کی کا بے مند وزیر اچھی نئی چائے وائے لاہور خان ہے ،".split(" ")),
    { size: "+1" },
  );
  const property = fc.property(words, (tokens) => {
    const found = find(tokens);
    found.forEach((a, at) => {
      expect(a.text).toBe(tokens.slice(a.start, a.end).join(" "));
      expect([2, 3, 4]).toContain(a.text.split(" ").filter((word) => word !== "و").length);
      const fits = (b) =>
        b.start === a.start ? b.end > a.end : b.start > a.start && (b.start >= a.end || b.end <= a.end);
      expect(found.slice(at + 1).every(fits)).toBe(true);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("throws on no string in any step", async () => {
  const steps = await Promise.all(urdu.preprocessSteps().map((name) => urdu.loadPreprocessor({ steps: [name] })));
  holds(
    (text) => [...steps, urdu.detectScript, urdu.toAsciiDigits].every((step) => typeof step(text) === "string"),
    200,
  );
});

it("bundles under 30 kB gzipped for an app that only normalises and tokenises", async () => {
  const library = JSON.stringify(fileURLToPath(new URL("../dist/index.js", import.meta.url)));
  const app = {
    name: "app",
    resolveId: (id) => (id === "app" ? id : null),
    load: (id) =>
      id === "app" ? `import { normalize, tokenize } from ${library}; console.log(normalize, tokenize);` : null,
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [app],
    build: { write: false, rollupOptions: { input: "app" } },
  });
  expect(output.reduce((size, chunk) => size + gzipSync(chunk.code).length, 0)).toBeLessThan(30_000);
});

it("squeezes a run of ten million letters", () => {
  expect(urdu.squeezeRepeats(`b${"o".repeat(10_000_000)}t`)).toBe("boot");
});

import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import { expect, it } from "vitest";
import { loadPreprocessor, preprocess, preprocessSteps } from "./preprocess.js";

const EXAMPLES = {
  "lower-case": ["ACHA :D", "acha :D"],
  "ascii-digits": ["۵۰۰ روپے", "500 روپے"],
  mask: ["@ali Rs.50 a.com 7", "xxmention xxamount xxurl xxnumber"],
  "emoji-words": ["👍🏽 :))) ❤️ 🚗", "zabardast khushi pyar 🚗"],
  "drop-markup": ["<TD nowrap>acha</TD><o:p>hai</o:p><script>x()</script><hr/> <3 2<5", "acha hai <3 2 < 5"],
  "drop-addresses": ["@ali a@b.pk dekho a.com 03001234567", "dekho"],
  "drop-numbers": ["5 phone Rs.50", "phone"],
  "drop-punctuation": ["واہ! :)", "واہ :)"],
  "drop-emoji": ["واہ! :) 😍", "واہ !"],
  "drop-short": ["و نہ h 5", "نہ 5"],
  "urdu-only": ["پارسل late آیا 5!", "پارسل آیا"],
  "stop-words": ["یہ اچھا نہیں ہے Ye acha nahi hai", "اچھا نہیں acha nahi"],
  segment: ["کھانابہت اچھاتھا ok", "کھانا بہت اچھا تھا ok"],
  stem: ["کتابیں ناپسند larkiyan", "کتاب ناپسند lark"],
  lemmatize: ["لڑکے آئے", "لڑکا آنا"],
  compounds: ["ہم نے غور و فکر کیا", "ہم نے غور و فکر غوروفکر کیا"],
  "squeeze-repeats": ["bohatttt واااہ 1000", "bohat واہ 1000"],
  "correct-spelling": ["zabardsat", "zabardast"],
  "standardize-spelling": ["bht Boht", "bohat bohat"],
  "repair-spaces": ["bohatacha", "bohat acha"],
  "to-urdu": ["bohat acha!", "بہت اچھا !"],
  "to-urdu-keep-english": ["bohat acha, the delivery was quick", "بہت اچھا , the delivery was quick"],
  "to-roman": ["بہت اچھا", "bohat acha"],
};

it.each(preprocessSteps())("runs the %s step the same before saving and after", async (name) => {
  const [text, expected] = EXAMPLES[name];
  const { transform, outputs } = await preprocess({ steps: [name] }).fit([text, ""]);
  expect(outputs).toEqual([expected, ""]);
  const restored = preprocess.restore(decodeModelFile(encodeModelFile(transform.save())));
  expect(await restored.apply([text, ""])).toEqual(outputs);
});

it("runs steps in order, after normalising", async () => {
  expect((await loadPreprocessor({ steps: ["segment", "stop-words"] }))("<b>اچهاتھا</b>")).toBe("اچھا");
  expect((await loadPreprocessor({ steps: ["stop-words", "segment"] }))("<b>اچهاتھا</b>")).toBe("اچھا تھا");
});

it("answers from the lists in its state, not from the package's", async () => {
  const saved = (await preprocess({ steps: ["stop-words"] }).fit([])).transform.save();
  const state = { ...saved.state, steps: [{ name: "stop-words", data: ["فون"] }] };
  expect(await preprocess.restore({ ...saved, state }).apply(["یہ فون ہے"])).toEqual(["یہ ہے"]);
  expect(() => preprocess.restore({ ...saved, state: { ...state, scanner: 99 } })).toThrow("version 99 of the scanner");
});

it("names the steps when one is wrong", () => {
  expect(() => preprocess({ steps: ["stemm"] })).toThrow(/"stem".*but is "stemm"/);
});

it("refuses to learn from mostly Roman texts through urdu-only, unless they are transliterated first", async () => {
  const texts = ["bohat acha", "bura phone", "بہت اچھا"];
  await expect(preprocess({ steps: ["urdu-only"] }).fit(texts)).rejects.toThrow(/"urdu-only".*2 of the 3 texts/);
  expect((await preprocess({ steps: ["urdu-only"] }).fit(texts.slice(1))).outputs).toEqual(["", "بہت اچھا"]);
  expect((await preprocess({ steps: ["to-urdu", "urdu-only"] }).fit(texts)).outputs[0]).toBe("بہت اچھا");
});

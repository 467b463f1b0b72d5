import { expect, test } from "vitest";
import { analyzeMany, loadBundled } from "../dist/index.js";

const SENTENCES = {
  business: ["تاجروں نے نئے ٹیکس مسترد کر دیے", "karobar mein is saal munafa kam hua"],
  education: ["طلبہ نے امتحان کی تاریخ بڑھانے کی درخواست دی", "university ne fees phir barha di"],
  entertainment: ["اس گلوکار کا نیا گانا سنا؟", "cinema mein nayi movie lagi hai"],
  food: ["گاجر کا حلوہ بنانے کا طریقہ", "chicken ko dahi aur masale mein marinate karein"],
  health: ["ڈاکٹر نے آرام اور دوا تجویز کی", "teen din se bukhar aur khansi hai"],
  politics: ["اس بار ووٹ سوچ سمجھ کر دینا", "agle election mein kaunsi party jeetegi"],
  religion: ["سورہ یاسین کی تلاوت باعث برکت ہے", "paanch waqt ki namaz ki pabandi karo"],
  science: ["خلائی دوربین نے دور دراز ستارے کی تصویر لی", "nasa ka rocket chand par utar gaya"],
  software: ["کمپیوٹر میں نئی ونڈوز کیسے ڈالوں", "photoshop ka download link de dein"],
  sports: ["آخری اوور میں دس رنز درکار تھے", "shaheen ki bowling aaj kamal thi"],
  weird: [
    "دنیا کا سب سے لمبا کتا، انوکھا عالمی ریکارڈ گنیز بک میں درج",
    "duniya ka sab se lamba kutta, anokha aalmi record guinness book mein darj",
  ],
  world: ["شام میں بمباری سے درجنوں افراد ہلاک", "iran par america ki nayi pabandiyan"],
};

test.each(Object.entries(SENTENCES))("%s is found in both scripts", async (topic, texts) => {
  expect((await analyzeMany(texts)).map(({ label }) => label)).toEqual([topic, topic]);
});

test("the model has just these labels, trained on none of the sentences, and is under 4 MB", async () => {
  const model = await loadBundled();
  expect(model.labels).toEqual(Object.keys(SENTENCES));
  expect(model.trainedOn(Object.values(SENTENCES).flat())).not.toContain(true);
  expect((await model.save()).length).toBeLessThan(4e6);
});

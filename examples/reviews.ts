// Made-up reviews for the examples: every thing with every verdict.
const THINGS = ["phone", "camera", "khana", "delivery", "kapra", "یہ کتاب", "ہوٹل کا کمرہ", "ڈراما"];
const VERDICTS = {
  positive: ["zabardast hai", "bohat acha laga", "kamal ka nikla", "بہت عمدہ ہے", "پسند آیا"],
  negative: ["bekar hai", "acha nahi laga", "kharab nikla", "بہت برا ہے", "پسند نہیں آیا"],
  neutral: ["kal aaye ga", "kitne ka hai", "kahan milta hai", "آج پہنچا", "کب آئے گا"],
};

export const reviews = Object.entries(VERDICTS).flatMap(([label, verdicts]) =>
  verdicts.flatMap((verdict) => THINGS.map((thing) => ({ text: `${thing} ${verdict}`, label }))),
);

import type { Label } from "@urdu-sa/metrics";
import { type Content, html, named } from "../page/html.js";
import { note, section } from "../page/layout.js";
import { HIGHLIGHT_KEY, inTurn, quotation } from "../page/quotation.js";
import { counted, percent } from "../wording.js";
import type { Evaluation } from "./evaluation.js";

const SHOWN = 12;

const listed = (labels: readonly Label[]): Content =>
  html`<strong>${labels.length === 0 ? "none" : labels.map((label, at) => [at > 0 && ", ", named(label)])}</strong>`;

/** The wrong answers that the model was surest of, each text once. */
export async function mistakesSection({
  data,
  report,
  answered,
  truth,
  answer,
  probability,
}: Evaluation): Promise<Content> {
  const mistakes = answered.flatMap((row) => {
    const added = answer(row).filter((label) => !truth(row).includes(label));
    const missed = truth(row).filter((label) => !answer(row).includes(label));
    const sureness = added.map((label) => probability(row, label));
    if (!("confusion" in report)) sureness.push(...missed.map((label) => 1 - probability(row, label)));
    return sureness.length > 0 ? { row, sure: Math.max(...sureness) } : [];
  });
  if (mistakes.length === 0) return null;
  const seen = new Set<string>();
  const worst = mistakes
    .sort((a, b) => b.sure - a.sure)
    .filter(({ row }) => seen.size < SHOWN && !seen.has(data.texts[row]) && seen.add(data.texts[row]));
  const quotes = await inTurn(worst, ({ row, sure }) => {
    const confidence = data.probabilities?.[row] && `, ${percent(Math.min(sure, 0.99), 0)} sure`;
    return quotation(
      data.texts[row],
      html`Labelled ${listed(truth(row))} · predicted ${listed(answer(row))}${confidence}`,
      data.explain,
    );
  });
  return section(
    data.probabilities ? "The worst mistakes" : "Some mistakes",
    note(
      `${worst.length} of ${counted(mistakes.length, "wrong answer")}`,
      data.probabilities ? ", surest first. Mistakes this sure often point to a wrong label in the file. " : ". ",
      data.explain && HIGHLIGHT_KEY,
    ),
    quotes,
  );
}

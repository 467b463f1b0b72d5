import type { Reason } from "@urdu-sa/sentiment";
import { counted, note, percent } from "../terminal.js";
import type { Answers } from "./answers.js";

const REASONS: Record<Reason, string> = {
  empty: "there is no text",
  "no-words": "the text has no words",
  "unknown-script": "the model does not know the script",
  "low-confidence": "the confidence is below --min-confidence",
};
const LABELS_SHOWN = 10;

/** Counts the answers, to say at the end what was done. */
export class Summary {
  rows = 0;
  readonly #labels = new Map<string, number>();
  readonly #reasons = new Map<Reason, number>();

  add({ labels, reasons }: Answers): void {
    this.rows += labels.length;
    for (const answer of labels) {
      for (const label of typeof answer === "string" ? [answer] : (answer ?? [])) {
        this.#labels.set(label, (this.#labels.get(label) ?? 0) + 1);
      }
    }
    for (const reason of reasons) this.#reasons.set(reason, (this.#reasons.get(reason) ?? 0) + 1);
  }

  note(output: string | undefined): void {
    for (const [reason, rows] of this.#reasons) note(`No label for ${counted(rows, "row")}: ${REASONS[reason]}.`);
    if (output === undefined) return;
    const largest = [...this.#labels].sort((a, b) => b[1] - a[1]).slice(0, LABELS_SHOWN);
    // Of the labelled rows, as in the report.
    const labelled = [...this.#reasons.values()].reduce((left, rows) => left - rows, this.rows);
    const shares = largest.map(([label, rows]) => `${label} ${percent(rows / labelled)}`).join(", ");
    note(`Wrote ${counted(this.rows, "row")} to ${output}${shares && `: ${shares}`}.`);
  }
}

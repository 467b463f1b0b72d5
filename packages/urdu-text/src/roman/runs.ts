import type { Token } from "../tokenize.js";

/** Every number is this word to the bigram model. */
export const ANY_NUMBER = "0";

/** A token as the trained parts know it: lower case and without apostrophes. Signs and addresses have no such form. */
export function matchingForm({ kind, text }: Token): string | undefined {
  if (kind === "latin") return text.toLowerCase().replace(/['’]/g, "");
  if (kind === "number" || kind === "amount") return ANY_NUMBER;
  return kind === "urdu" ? text : undefined;
}

/** The unbroken runs of words and numbers, in their matching forms. */
export function wordRuns(tokens: readonly Token[]): string[][] {
  const runs: string[][] = [[]];
  for (const form of tokens.map(matchingForm)) {
    if (form === undefined) runs.push([]);
    else runs[runs.length - 1].push(form);
  }
  return runs.filter((run) => run.length > 0);
}

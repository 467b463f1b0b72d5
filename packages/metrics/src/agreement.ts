// Cohen (1960, weights 1968) and Fleiss (1971): agreement between raters, beyond what chance would give.
// Both are NaN when every rating is the same label, since chance then explains everything.
import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type LabelOptions, confusionMatrix, sum, tallies } from "./confusion.js";
import { type Label, codeLabels, labelsOption, sharedLength } from "./labels.js";

/** The options of `cohenKappa`. */
export interface KappaOptions<L extends Label> extends LabelOptions<L> {
  /** For ordered labels: a disagreement costs their distance in `labels`, or its square. */
  readonly weights?: "linear" | "quadratic";
}

/** How far two raters agree beyond chance. NaN when every rating is the same label. */
export function cohenKappa<L extends Label>(
  first: ArrayLike<L>,
  second: ArrayLike<L>,
  options?: KappaOptions<L>,
): number {
  const schema = v.strictObject({ labels: labelsOption(), weights: v.optional(v.picklist(["linear", "quadratic"])) });
  const { weights } = parseOptions("cohenKappa", schema, options);
  const rows = sharedLength({ first, second });
  codeLabels({ first }, options?.labels);
  codeLabels({ second }, options?.labels);
  const confusion = confusionMatrix(first, second, { labels: options?.labels });
  const margins = tallies(confusion);
  const cost = (gap: number): number => (weights === "quadratic" ? gap ** 2 : weights ? gap : Math.sign(gap));
  const disagreement = (count: (a: number, b: number) => number): number =>
    sum(margins.map((_, a) => sum(margins.map((_, b) => cost(Math.abs(a - b)) * count(a, b)))));
  const byChance = disagreement((a, b) => (margins[a].support * margins[b].predicted) / rows);
  return 1 - disagreement((a, b) => confusion.counts[a][b]) / byChance;
}

/** `ratings[item]` holds the labels that the item was given. Every item needs the same number of them. */
export function fleissKappa<L extends Label>(ratings: readonly (readonly L[])[]): number {
  const items = sharedLength({ ratings });
  const raters = ratings[0]?.length;
  const odd = ratings.findIndex((item) => !Array.isArray(item) || item.length !== raters || raters < 2);
  if (odd >= 0) {
    const given = Array.isArray(ratings[odd]) ? `${ratings[odd].length}` : "no array";
    const first = odd > 0 ? ` and item 0 has ${raters}` : "";
    throw new InputError(
      `Every item needs the same number of ratings, 2 or more, but item ${odd} has ${given}${first}.`,
    );
  }
  const { labels, columns } = codeLabels({ "the ratings": ratings.flat() });
  const [codes] = columns;
  const totals = labels.map(() => 0);
  let agreeing = 0;
  codes.forEach((label, at) => {
    totals[label]++;
    for (let other = at - (at % raters); other < at; other++) if (codes[other] === label) agreeing++;
  });
  const observed = agreeing / ((items * raters * (raters - 1)) / 2);
  const byChance = sum(totals.map((total) => (total / codes.length) ** 2));
  return (observed - byChance) / (1 - byChance);
}

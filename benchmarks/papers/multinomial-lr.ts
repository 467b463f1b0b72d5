// The tables of Qutab et al. (2022): its Table 4, its Figures 6 and 7, and its learning curve.
import { type Entry, type Paper, numbersFrom, preprocessingOf, recipeNamed, setting, yardsticks } from "./paper.js";

export function multinomialLr(): Paper {
  const recipe = recipeNamed("paper:multinomial-lr");
  const paper: Entry = { name: "`paper:multinomial-lr`", recipe };
  const corpora = ["roman-topics"];
  return {
    tables: {
      features: {
        title: "Features and peers",
        corpora,
        extras: ["classes"],
        entries: [
          paper,
          { name: "Counts alone", recipe: setting(recipe, "logistic-regression", { blocks: ["first"] }) },
          { name: "TF-IDF alone", recipe: setting(recipe, "logistic-regression", { blocks: ["second"] }) },
          { name: "No preprocessing", recipe: setting(recipe, "preprocess", { steps: [] }) },
          { name: "Peer: the recipe in scikit-learn", peer: "multinomial-lr", features: preprocessingOf(recipe) },
          ...yardsticks(),
        ],
      },
      folds: {
        title: "The number of folds",
        corpora,
        // The paper settles on 9.
        entries: [...new Set([9, ...numbersFrom(2, 20)])].map((folds) => ({ name: `${folds} folds`, recipe, folds })),
      },
      curve: {
        title: "The learning curve",
        corpora,
        entries: [1, 0.75, 0.5, 0.25, 0.1].map((share) => ({ name: `${100 * share}% of the rows`, recipe, share })),
      },
    },
    short: ["features", "folds --only ^(2|5|9|20).folds", "curve"],
  };
}

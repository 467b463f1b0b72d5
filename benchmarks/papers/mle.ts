// The tables of Ahmed et al. (Symmetry 2023): its Tables 5 to 12 and its Figure 4.
import type { Description } from "@urdu-sa/core";
import { type Entry, type Paper, numbersFrom, partOf, recipeNamed, replacing, setting, yardsticks } from "./paper.js";

const TIERS = "partitioned-tiers";
const TOPS = ["gaussian-bayes", "gradient-boosting", "random-forest", "logistic-regression", "kernel-svm"];
/** The paper merges three Urdu corpora, two of which are not public. */
const MERGED = ["sau18", "urdu-products", "urdu-tweets"];
/** A fifth of the rows, less what the tiers above hold out. */
const MEMBER_SHARE = 0.16;

export function mle(): Paper {
  const recipe = recipeNamed("paper:mle");
  const [{ members }] = partOf(recipe, TIERS).options?.committees as {
    members: { name: string; learner: Description }[];
  }[];
  const instead = (learner: Description): Description => replacing(recipe, TIERS, learner);
  const alone = Object.fromEntries(members.map(({ name, learner }) => [name, instead(learner)]));
  const voting = (options: object = {}): Description => ({
    kind: "voting",
    options: { members, folds: false, ...options },
  });
  const stacking = { members, top: { kind: "logistic-regression" }, inputs: "soft", guard: false };
  const paper: Entry = { name: "`paper:mle`", recipe };
  const corpora = ["sau18-binary", "sau18"];
  const vectors = (name: string, word2vec?: object): Description => setting(alone[name], `dl/${name}`, { word2vec });
  const transfer = (name: string, recipe: Description): Entry[] => [
    { name: `${name}, own corpus`, recipe },
    { name: `${name}, all three merged`, recipe, trainOn: MERGED },
    ...MERGED.map((other) => ({ name: `${name}, trained on ${other}`, recipe, trainOn: [other] })),
  ];

  return {
    tables: {
      members: {
        title: "The ensemble and its members",
        corpora,
        extras: ["wilcoxon"],
        entries: [
          paper,
          ...members.map(({ name }) => ({ name: `${name}, all rows`, recipe: alone[name] })),
          ...members.map(({ name }) => ({ name: `${name}, one partition`, recipe: alone[name], share: MEMBER_SHARE })),
          ...yardsticks(),
          { name: "Peer: tuned scikit-learn stack", peer: "sklearn-stack" },
        ],
      },
      tops: {
        title: "Top learners, on soft and hard answers",
        corpora,
        entries: TOPS.flatMap((kind) =>
          ["soft", "hard"].map((inputs) => ({
            name: `${kind}, ${inputs}`,
            recipe:
              kind === TOPS[0] ? setting(recipe, TIERS, { inputs }) : setting(recipe, TIERS, { top: { kind }, inputs }),
          })),
        ),
      },
      ensembles: {
        title: "Other ensembles of the same members",
        corpora,
        extras: ["wilcoxon"],
        entries: [
          paper,
          { name: "Stacking", recipe: instead({ kind: "stacking", options: stacking }) },
          { name: "Soft voting", recipe: instead(voting()) },
          { name: "Hard voting", recipe: instead(voting({ rule: "hard" })) },
          { name: "Voting weighted by accuracy", recipe: instead(voting({ weights: "accuracy", folds: 5 })) },
          {
            name: "Bagging, five committees",
            recipe: instead({ kind: "bagging", options: { learner: voting(), bags: 5 } }),
          },
        ],
      },
      partitions: {
        title: "Ways to deal the rows",
        corpora,
        entries: ["disjoint", "folds", "bootstrap", "random-size"].map((partition) => ({
          name: partition,
          recipe: setting(recipe, TIERS, { partition }),
        })),
      },
      ngrams: {
        title: "NBSVM on character n-grams",
        corpora,
        entries: numbersFrom(2, 10).map((n) => ({
          name: `${n}-grams`,
          recipe: setting(alone.nbsvm, "ngrams", { characters: [n, n] }),
        })),
      },
      embeddings: {
        title: "Word vectors",
        corpora,
        entries: ["cnn", "bigru"]
          .flatMap((name) => [
            { name: `${name}, none`, recipe: vectors(name) },
            { name: `${name}, skip-gram`, recipe: vectors(name, { window: 20, minCount: 1 }) },
            { name: `${name}, CBOW`, recipe: vectors(name, { model: "cbow", minCount: 1 }) },
            {
              name: `${name}, CBOW with subwords`,
              recipe: vectors(name, { model: "cbow", subwords: true, minCount: 1 }),
            },
            { name: `${name}, your vectors`, recipe: alone[name], vectors: true },
          ])
          .concat({ name: "`paper:mle`, your vectors", recipe, vectors: true }),
      },
      transformer: {
        title: "DistilBERT, frozen and fine-tuned",
        corpora,
        entries: [
          { name: "Frozen", recipe: alone.distilbert },
          { name: "Frozen, raw text", recipe: members[4].learner },
          {
            name: "Fine-tuned, raw text",
            recipe: {
              kind: "dl/fine-tuned",
              options: { model: partOf(recipe, "dl/frozen-encoder").options?.model, epochs: 3 },
            },
          },
        ],
      },
      merged: {
        title: "A merged corpus, and training on another",
        corpora: MERGED,
        entries: [...transfer("`paper:mle`", recipe), ...transfer("nbsvm", alone.nbsvm)],
      },
    },
    short: ["members", "ensembles --corpus sau18-binary --skip weighted", "tops --corpus sau18-binary", "ngrams"],
  };
}

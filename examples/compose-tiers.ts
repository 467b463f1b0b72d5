// Composes three tiers, shows what each voter is worth, and compares the ensemble with simpler ones.
//
//   npx tsx examples/compose-tiers.ts
import { complementBayes, linearSvm, logisticRegression, nbsvm, randomForest } from "@urdu-sa/classifiers-ml";
import { type SparseMatrix, pipeline } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";
import { threeTier, voting } from "@urdu-sa/ensemble-mle";
import { compare, train } from "@urdu-sa/sentiment";
import { reviews } from "./reviews.js";

const margins = [linearSvm(), nbsvm()];
const others = [complementBayes(), { name: "forest", learner: randomForest({ trees: 20 }) }];

const tiers = pipeline(
  ngrams(),
  threeTier<SparseMatrix>({
    committees: [
      { name: "margins", members: margins, combiner: logisticRegression() },
      { name: "others", members: others, combiner: logisticRegression() },
    ],
    top: logisticRegression(),
  }),
);

const model = await train(reviews, { recipe: tiers, seed: 1 });
console.table(model.info.scores);
console.table(await model.votes("charger acha nahi laga"), ["name", "tier", "label", "confidence"]);

const vote = pipeline(ngrams(), voting<SparseMatrix>({ members: [...margins, ...others], folds: false }));
const { systems, pairs } = await compare(reviews, {
  recipes: [
    { name: "tiers", recipe: tiers },
    { name: "vote", recipe: vote },
    { name: "one SVM", recipe: pipeline(ngrams(), linearSvm()) },
  ],
  folds: 3,
});
console.table(systems.map(({ name, accuracy }) => ({ name, ...accuracy })));
console.table(pairs, ["first", "second", "adjustedPValue", "significant"]);

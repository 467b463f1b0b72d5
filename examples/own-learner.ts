// Adds a learner of your own to a committee, saves the model and loads it again.
//
//   npx tsx examples/own-learner.ts
import { complementBayes, linearSvm } from "@urdu-sa/classifiers-ml";
import { type Texts, type TrainingSet, defineLearner, pipeline, softmaxRows, zeros } from "@urdu-sa/core";
import { ngrams } from "@urdu-sa/embeddings";
import { threeTier } from "@urdu-sa/ensemble-mle";
import { loadModel, train } from "@urdu-sa/sentiment";
import { reviews } from "./reviews.js";

// Each word votes for the classes that it was seen in. What `fit` returns is saved, so it must be plain data.
const wordVotes = defineLearner({
  kind: "word-votes",
  accepts: ["text"],
  fit: ({ inputs, labels }: TrainingSet<Texts>) =>
    inputs.flatMap((text, row) => text.split(" ").map((word) => ({ word, label: labels[row] }))),
  classifier(sightings, classes) {
    const seenIn = new Map<string, number[]>();
    for (const { word, label } of sightings) seenIn.set(word, [...(seenIn.get(word) ?? []), label]);
    return {
      predict(texts) {
        const votes = zeros(texts.length, classes);
        texts.forEach((text, row) => {
          for (const labels of text.split(" ").map((word) => seenIn.get(word) ?? [])) {
            for (const label of labels) votes.values[row * classes + label] += 1 / labels.length;
          }
        });
        return softmaxRows(votes);
      },
    };
  },
});

const recipe = threeTier({
  committees: [
    { name: "mine", members: [wordVotes(), pipeline(ngrams(), complementBayes())] },
    { name: "margins", members: [pipeline(ngrams(), linearSvm())] },
  ],
});
const plugins = [{ kinds: [wordVotes] }];

const bytes = await (await train(reviews, { recipe, plugins })).save();
const model = await loadModel(bytes, { plugins });
console.table(await model.votes("charger bekar nikla"), ["name", "tier", "label", "confidence"]);

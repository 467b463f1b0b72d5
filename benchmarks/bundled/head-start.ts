import { type Texts, createRandom, defineLearner, denseMatrix } from "@urdu-sa/core";
import { type Model, train } from "@urdu-sa/sentiment";
import { fast } from "../../packages/sentiment/src/recipes/linear.js";
import { type Row, readCorpus } from "../corpora.js";

export const fewRowsOf = (corpus: string): Row[] => createRandom(1).shuffle(readCorpus(corpus, "train")).slice(0, 500);

/** `fast` as `train` makes it for polarity labels, but with the given model in the bundled one's seat. */
export function trainWithHeadStart(start: Model, rows: readonly Row[]): Promise<Model> {
  const labels = [...new Set(rows.map(({ label }) => label))].sort();
  async function predict(texts: Texts): Promise<ReturnType<typeof denseMatrix>> {
    const predictions = await start.predict(texts, { labels });
    return denseMatrix(
      predictions.map(({ reason, probabilities }) =>
        labels.map((label) => (reason ? 1 / labels.length : probabilities[label])),
      ),
    );
  }
  const member = defineLearner({
    kind: "left-out",
    accepts: ["text"],
    fit: () => ({}),
    classifier: () => ({ predict }),
  });
  return train(rows, { recipe: fast(member()) });
}

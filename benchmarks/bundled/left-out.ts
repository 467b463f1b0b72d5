import { nearDuplicateGroups } from "@urdu-sa/embeddings";
import { type Row, SENTIMENT_CORPORA, readCorpus } from "../corpora.js";
import { textsOf } from "./scoring.js";

/** Each corpus's training rows without one corpus, and without the other corpora's near-copies of its texts. */
export async function leaveOut(name: string): Promise<Map<string, Row[]>> {
  const own = [...readCorpus(name, "train"), ...readCorpus(name, "test")];
  const others = SENTIMENT_CORPORA.map((other) => (other === name ? [] : readCorpus(other, "train")));
  // A group is named by its first row, so a row whose group is among the first rows copies one of them.
  const groups = await nearDuplicateGroups(textsOf([...own, ...others.flat()]));
  let row = own.length;
  return new Map(others.map((rows, at) => [SENTIMENT_CORPORA[at], rows.filter(() => groups[row++] >= own.length)]));
}

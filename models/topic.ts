import { tokenize } from "@urdu-sa/urdu-text";
import { twoCommittees } from "./committees.js";
import type { Plan } from "./fit.js";
import { withoutHeldBack } from "./held-back.js";
import { withCopies } from "./other-script.js";
import { type CorpusReader, type Labelled, type Row, WRITTEN, labelsIn, rowsOf } from "./rows.js";
import { readLexicon } from "./word-lists.js";
import { writtenRows } from "./written.js";

/** Corpora with no topic labels, whose texts the lexicon labels. */
const UNLABELLED = ["sau18", "urdu-tweets", "urdu-products", "uci-roman"];
const LEAST_KEYWORDS = 2;
/** How many news items of each topic get a Roman copy. */
const NEWS_COPIES = 800;

/** Topics that have few rows in either script count for more. */
const LEANINGS: Record<string, number> = { education: 4, religion: 4, health: 1.5, science: 1.5, weird: 1.5 };

/** `roman-topics` calls films and dramas "movies". */
export const withOwnTopics = <R extends Labelled>(rows: readonly R[]): R[] =>
  rows.map((row) => (row.label === "movies" ? { ...row, label: "entertainment" } : row));

/** The rows that have several keywords of one topic and none of another, labelled with that topic. */
function labelByKeywords(rows: readonly Row[], lexicon: Record<string, string[]>): Row[] {
  const topicOf = new Map(Object.entries(lexicon).flatMap(([topic, words]) => words.map((word) => [word, topic])));
  return rows.flatMap((row) => {
    const words = new Set(tokenize(row.text.toLowerCase()).map(({ text }) => text));
    const topics = [...words].flatMap((word) => topicOf.get(word) ?? []);
    return topics.length >= LEAST_KEYWORDS && new Set(topics).size === 1 ? [{ ...row, label: topics[0] }] : [];
  });
}

export async function topicPlan(read: CorpusReader, seed: number): Promise<Plan> {
  const lexicon = await readLexicon("topic/lexicon.txt");
  const seen = new Map<string, number>();
  const news = rowsOf(read, "urdu-news", 0.8);
  const copied = news.map(
    ({ label }) => (seen.set(label, (seen.get(label) ?? 0) + 1).get(label) as number) <= NEWS_COPIES,
  );
  const roman = withOwnTopics(rowsOf(read, "roman-topics", 3));
  const labelled = new Set(roman.map(({ text }) => text));
  const unlabelled = UNLABELLED.flatMap((name) => rowsOf(read, name, 0.7)).filter(({ text }) => !labelled.has(text));
  const rows = withoutHeldBack(
    [
      ...roman,
      ...news.filter((_, row) => !copied[row]),
      ...labelByKeywords(unlabelled, lexicon),
      ...(await withCopies(
        news.filter((_, row) => copied[row]),
        0.25,
      )),
      ...(await withCopies(writtenRows("topic/sentences.txt", 2.5, seed), 0.4)),
      ...Object.entries(lexicon).flatMap(([label, words]) =>
        words.map((text) => ({ text, label, source: WRITTEN, weight: 2 })),
      ),
    ],
    ["roman-topics", "urdu-news"],
  );
  return {
    rows,
    features: {
      characters: [3, 5],
      sounds: true,
      repeats: "once",
      minCount: 2,
      classes: lexicon,
      weights: { classes: 5 },
    },
    ensemble: twoCommittees({ c: 0.3, classWeight: labelsIn(rows).map((label) => LEANINGS[label] ?? 1) }),
    columns: 120_000,
  };
}

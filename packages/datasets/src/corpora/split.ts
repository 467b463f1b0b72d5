// The split of the public corpora. A text's side depends on its letters alone, so it is the same in every corpus, and
// a model trained on all the training parts has seen no test text.
import type { Example } from "../labels/examples.js";
import type { CorpusPart } from "./catalog.js";

export interface PublishedRow extends Example {
  /** Given where the authors made a split of their own. */
  readonly part?: CorpusPart;
}

const TEST_DIVISOR = 5;

// Unicode's white space and the four ASCII separators. Unlike `\s`, it leaves a byte-order mark alone.
// eslint-disable-next-line no-control-regex
const SPACE = /[\p{White_Space}\x1c-\x1f]+/u;

const collapse = (text: string): string => text.split(SPACE).filter(Boolean).join(" ");

const keyOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "") || text;

async function partOf(key: string): Promise<CorpusPart> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key));
  return new DataView(digest).getUint32(0) % TEST_DIVISOR === 0 ? "test" : "train";
}

/** Collapses white space, drops empty and repeated texts, and sends a fifth of the rest to the test part. */
export async function splitCorpus(rows: readonly PublishedRow[]): Promise<Record<CorpusPart, Example[]>> {
  const firsts = new Map<string, PublishedRow>();
  for (const row of rows) {
    const text = collapse(row.text);
    const key = keyOf(text);
    if (text !== "" && !firsts.has(key)) firsts.set(key, { ...row, text });
  }
  const sides = await Promise.all(Array.from(firsts, ([key, row]) => row.part ?? partOf(key)));
  const parts: Record<CorpusPart, Example[]> = { train: [], test: [] };
  [...firsts.values()].forEach(({ text, label }, at) => parts[sides[at]].push({ text, label }));
  return parts;
}

// The inputs of the wide suite. Each shape is made at scale 1 and at scale 10, and says what grows.
import { createRandom } from "@urdu-sa/core";

export interface Row {
  readonly text: string;
  readonly label: string;
  /** A table's other columns. */
  readonly cells?: readonly string[];
}

/** Real labelled texts in each script, shuffled. */
export interface Pools {
  readonly urdu: readonly Row[];
  readonly roman: readonly Row[];
}

/** Each gives its next rows, so that no timing meets a text that an earlier one met. */
export type Supply = Record<keyof Pools, (count: number) => Row[]>;

type Shape = (supply: Supply, size: number, scale: number) => Row[];

/** Once a pool runs out, a text is half of one real text and half of another. */
export function createSupply(pools: Pools): Supply {
  const random = createRandom(1);
  const supplier = (pool: readonly Row[]): Supply["urdu"] => {
    let next = 0;
    const row = (): Row => {
      const { text, label } = pool[next % pool.length];
      if (next++ < pool.length) return { text, label };
      const [first, second] = [text.split(" "), pool[random.below(pool.length)].text.split(" ")];
      return {
        text: [...first.slice(0, (first.length + 1) >> 1), ...second.slice(second.length >> 1)].join(" "),
        label,
      };
    };
    return (count) => Array.from({ length: count }, row);
  };
  return { urdu: supplier(pools.urdu), roman: supplier(pools.roman) };
}

const mixed = (supply: Supply, count: number): Row[] =>
  Array.from({ length: Math.ceil(count) }, (_, at) => (at % 2 ? supply.urdu : supply.roman)(1)[0]);

const joined = (rows: readonly Row[]): Row => ({ text: rows.map(({ text }) => text).join(" "), label: rows[0].label });

/** A few rows of each label follow the huge one, so that the features that need labels can take it. */
const hugeText = (supply: Supply, text: string): Row[] => [{ text, label: "positive" }, ...mixed(supply, 30)];

const hugeWord =
  (script: keyof Pools, others: RegExp): Shape =>
  (supply, size, scale) =>
    hugeText(supply, joined(supply[script](size * scale)).text.replace(others, ""));

export const SHAPES = {
  Urdu: (supply, size, scale) => supply.urdu(size * scale),
  Roman: (supply, size, scale) => supply.roman(size * scale),
  "long texts": (supply, size, scale) => Array.from({ length: (size * scale) / 20 }, () => joined(mixed(supply, 20))),
  "one huge text": (supply, size, scale) => hugeText(supply, joined(mixed(supply, size * scale)).text),
  "one huge Urdu word": hugeWord("urdu", /[^\p{Script=Arabic}]|\P{L}/gu),
  "one huge Roman word": hugeWord("roman", /[^a-z]/g),
  "near-duplicates": (supply, size, scale) => {
    const originals = mixed(supply, 12);
    return supply.roman(size * scale).map(({ text }, at) => {
      const { text: original, label } = originals[at % originals.length];
      return { text: `${original} ${text.split(" ")[0]} ${at}`, label };
    });
  },
  "10 to 100 classes": (supply, size, scale) =>
    mixed(supply, size).map(({ text }, at) => ({
      text: `${text} c${at % (5 * scale)}x`,
      label: `c${at % (10 * scale)}`,
    })),
  "100 to 1,000 columns": (supply, size, scale) =>
    mixed(supply, size / 20).map((row, at) => ({
      ...row,
      cells: Array.from({ length: 100 * scale }, (_, column) => String((at * column) % 1009)),
    })),
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

export const SCRIPTS: readonly ShapeName[] = ["Urdu", "Roman"];
export const TEXTS: readonly ShapeName[] = [...SCRIPTS, "one huge text", "one huge Urdu word", "one huge Roman word"];
export const CLASSES: readonly ShapeName[] = ["Urdu", "10 to 100 classes"];
export const CORPORA: readonly ShapeName[] = [...SCRIPTS, "long texts", "near-duplicates", "10 to 100 classes"];
export const TABLES: readonly ShapeName[] = [...SCRIPTS, "one huge text", "100 to 1,000 columns"];

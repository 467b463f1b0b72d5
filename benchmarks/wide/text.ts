import * as embeddings from "@urdu-sa/embeddings";
import { createRandom } from "@urdu-sa/core";
import * as urdu from "@urdu-sa/urdu-text";
import { type Feature, textsOf } from "./feature.js";
import { type Row, SCRIPTS, TEXTS } from "./shapes.js";

type Tool = (text: string) => unknown;

/** `load` runs before each timing, and `operation` is that of `urdu-sa text`. */
function tool(name: string, size: number, load: () => Tool | Promise<Tool>, operation?: string): Feature {
  return {
    name,
    size,
    shapes: TEXTS,
    async prepare(rows) {
      const apply = await load();
      return () => rows.forEach(({ text }) => apply(text));
    },
    command: operation && `text ${operation} in.txt --json`,
  };
}

const onWords = (load: () => Promise<(words: string[]) => unknown>) => async (): Promise<Tool> => {
  const apply = await load();
  return (text) => apply(urdu.tokenTexts(text));
};

const onEachWord = (load: () => Promise<(word: string) => unknown>): (() => Promise<Tool>) =>
  onWords(async () => {
    const apply = await load();
    return (words) => words.map((word) => apply(word));
  });

const STEPS: urdu.StepName[] = ["mask", "emoji-words", "squeeze-repeats", "drop-punctuation", "stop-words", "stem"];

export const TEXT_TOOLS: Feature[] = [
  tool("`normalize`", 4000, () => urdu.normalize, "normalize"),
  tool("`tokenize`", 3000, () => urdu.tokenize, "tokenize"),
  tool("sentences and script", 3000, () => (text) => [urdu.splitSentences(text), urdu.detectScript(text)], "sentences"),
  tool("segmenting", 300, urdu.loadSegmenter, "segment"),
  tool("stems", 1000, onEachWord(urdu.loadStemmer), "stem"),
  tool("tags", 400, onWords(urdu.loadTagger), "tag"),
  tool("lemmas", 400, onWords(urdu.loadLemmatizer), "lemmatize"),
  tool("compounds", 300, urdu.loadCompoundFinder, "compounds"),
  tool("six preprocessing steps", 800, () => urdu.loadPreprocessor({ steps: STEPS }), `preprocess --steps ${STEPS}`),
  tool(
    "transliterating to the other script",
    60,
    async () => {
      const { toRoman, toUrdu } = await urdu.loadTransliterator();
      return (text) => (urdu.detectScript(text) === "urdu" ? toRoman(text) : toUrdu(text));
    },
    "transliterate --to roman",
  ),
  tool("the four Roman word tools", 200, async () => {
    const { languages, standardize, correct, repairSpaces } = await urdu.loadRomanTools();
    return (text) => {
      const words = urdu.tokenTexts(text.toLowerCase());
      return [languages(words), repairSpaces(words), words.map((word) => [standardize(word), correct(word)])];
    };
  }),
];

/** A vector of 100 numbers for each row. */
function randomVectors(rows: readonly Row[]): embeddings.WordVectors {
  const random = createRandom(1);
  const values = new Float32Array(100 * rows.length).map(() => random.next() - 0.5);
  return { words: rows.map((_, at) => `word${at}`), dimensions: 100, values };
}

export const VECTORS: Feature[] = [
  {
    name: "word2vec, one epoch",
    size: 1000,
    shapes: TEXTS,
    prepare: (rows) => () => embeddings.trainWordVectors(textsOf(rows), { epochs: 1, minCount: 2, threads: 1 }),
    command: "embed train in.txt -o out.bin --epochs 1 --min-count 2",
  },
  {
    name: "Cword2vec with subwords, as text vectors",
    size: 100,
    shapes: [...SCRIPTS, "one huge text", "one huge Urdu word"],
    prepare: (rows) => () => {
      const training = { units: "compounds", subwords: true, epochs: 1, minCount: 1, dimensions: 100 } as const;
      return embeddings.textVectors({ training, weighting: "idf" }).fit(textsOf(rows));
    },
  },
  {
    name: "ten `nearest` searches (a row is a word)",
    size: 5000,
    shapes: ["Urdu"],
    prepare(rows) {
      const vectors = randomVectors(rows);
      return () => vectors.words.slice(0, 10).map((word) => embeddings.nearest(vectors, word));
    },
  },
  {
    name: "both vector files, written and read (a row is a word)",
    size: 500,
    shapes: ["Urdu"],
    prepare(rows) {
      const vectors = randomVectors(rows);
      return async () => {
        for (const format of ["text", "binary"] as const)
          await embeddings.readVectors(embeddings.writeVectors(vectors, format));
      };
    },
  },
];

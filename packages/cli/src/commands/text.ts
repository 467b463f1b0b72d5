import type * as UrduText from "@urdu-sa/urdu-text";
import { type Command, Option } from "commander";
import { addExamples, list, repeated } from "../arguments.js";
import { readLines } from "../input.js";
import { print } from "../terminal.js";

interface Flags {
  readonly text?: string[];
  readonly json?: boolean;
  readonly encoding?: string;
  readonly to?: "urdu" | "roman";
  readonly universal?: boolean;
  readonly rules?: boolean;
  readonly keepNegation?: boolean;
  readonly steps?: UrduText.StepName[];
}

type Result = string | readonly string[] | readonly (readonly [string, string])[];
type Tool = (line: string) => Result;

interface Operation {
  readonly name: string;
  readonly about: string;
  readonly option?: Option;
  /** What stands between results without --json, where a space would be ambiguous. */
  readonly separator?: string;
  readonly load: (library: typeof UrduText, flags: Flags) => Tool | Promise<Tool>;
}

const paired = (words: readonly string[], marks: readonly string[]): [string, string][] =>
  words.map((word, at) => [word, marks[at]]);

const OPERATIONS: readonly Operation[] = [
  {
    name: "normalize",
    about: "standard Urdu letters, without vowel marks or invisible marks",
    load: ({ normalize }) => normalize,
  },
  { name: "tokenize", about: "words, numbers, punctuation, emoji and links", load: ({ tokenTexts }) => tokenTexts },
  {
    name: "sentences",
    about: "the sentences of each line",
    separator: "\t",
    load:
      ({ splitSentences }) =>
      (line) =>
        splitSentences(line).map(({ text }) => text),
  },
  {
    name: "segment",
    about: "Urdu words, with lost spaces restored and stray ones removed",
    load: ({ loadSegmenter }) => loadSegmenter(),
  },
  {
    name: "stem",
    about: "each word's stem, in either script",
    option: new Option("--keep-negation", "leave prefixes such as نا and بے on"),
    async load({ loadStemmer, tokenTexts }, { keepNegation }) {
      const stem = await loadStemmer({ keepNegation });
      return (line) => tokenTexts(line).map(stem);
    },
  },
  {
    name: "lemmatize",
    about: "each Urdu word's dictionary form",
    async load({ loadLemmatizer, tokenTexts }) {
      const lemmatize = await loadLemmatizer();
      return (line) => lemmatize(tokenTexts(line));
    },
  },
  {
    name: "tag",
    about: "each token's part of speech",
    option: new Option("--universal", "Universal Dependencies tags"),
    async load({ loadTagger, tokenTexts, universalTag }, { universal }) {
      const tag = await loadTagger();
      return (line) => {
        const words = tokenTexts(line);
        return paired(words, universal ? tag(words).map((own, at) => universalTag(own, words[at])) : tag(words));
      };
    },
  },
  {
    name: "compounds",
    about: "compounds of two to four words",
    option: new Option("--rules", "name the rule that found each"),
    separator: "\t",
    async load({ loadCompoundFinder }, { rules }) {
      const find = await loadCompoundFinder();
      return (line) =>
        rules ? find(line).map(({ text, rule }) => [text, rule] as const) : find(line).map(({ text }) => text);
    },
  },
  {
    name: "transliterate",
    about: "Roman Urdu to Urdu script, or back",
    option: new Option("--to <script>", "the script to write").choices(["urdu", "roman"]).makeOptionMandatory(),
    load: async ({ loadTransliterator }, { to }) => (await loadTransliterator())[to === "urdu" ? "toUrdu" : "toRoman"],
  },
  {
    name: "script",
    about: "each line's script: urdu, latin, other, mixed or none",
    load: ({ detectScript }) => detectScript,
  },
  {
    name: "languages",
    about: "each token's language: urdu, english or other",
    async load({ loadRomanTools, tokenTexts }) {
      const { languages } = await loadRomanTools();
      return (line) => {
        const words = tokenTexts(line);
        return paired(words, languages(words.map((word) => word.toLowerCase())));
      };
    },
  },
  {
    name: "preprocess",
    about: "a chain of steps, such as stop-words, correct-spelling, standardize-spelling and repair-spaces",
    option: new Option("--steps <names>", "in order, with commas between; a wrong name lists them all")
      .argParser(list)
      .makeOptionMandatory(),
    load: ({ loadPreprocessor }, { steps }) => loadPreprocessor({ steps }),
  },
];

function plainly(result: Result, separator = " "): string {
  if (typeof result === "string") return result;
  return result.map((item) => (typeof item === "string" ? item : item.join("/"))).join(separator);
}

async function run(operation: Operation, file: string | undefined, flags: Flags): Promise<void> {
  if (file !== undefined && flags.text) {
    const { OptionError } = await import("@urdu-sa/core");
    throw new OptionError("Give a file or --text, not both.");
  }
  const tool = await operation.load(await import("@urdu-sa/urdu-text"), flags);
  const show = (line: string): string =>
    flags.json ? JSON.stringify(tool(line)) : plainly(tool(line), operation.separator);
  for await (const lines of flags.text ? [flags.text] : readLines(file, { encoding: flags.encoding })) {
    if (lines.length > 0) await print(lines.map(show).join("\n"));
  }
}

export function addText(program: Command): void {
  const text = program
    .command("text")
    .summary("normalise, split, stem, tag or transliterate")
    .description("Works on text, a line at a time.");
  for (const operation of OPERATIONS) {
    const command = text
      .command(operation.name)
      .description(operation.about)
      .argument("[file]", "a text a line (default: standard input)")
      .option("--text <text>", "a text in place of the file; repeat it for more", repeated)
      .option("--json", "a line of JSON for each line")
      .option("--encoding <name>", "such as windows-1256 (default: UTF-8, or UTF-16 with a byte-order mark)")
      .action((file: string | undefined, flags: Flags) => run(operation, file, flags));
    if (operation.option) command.addOption(operation.option);
  }
  addExamples(text, [
    'text segment --text "آرڈردیرسےملا"',
    "text tag comments.txt --universal --json",
    'text transliterate --to urdu --text "bohat acha phone hai"',
    "text preprocess comments.txt --steps standardize-spelling,stop-words,stem",
  ]);
}

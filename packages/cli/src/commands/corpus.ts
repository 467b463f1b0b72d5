import { type Command, Option } from "commander";
import { addExamples, addLabelOptions, addTableOptions, list, repeated, wholeNumber } from "../arguments.js";

const OUTPUT = "a .csv, .tsv, .jsonl or .xlsx file (default: standard output)";
const ANNOTATORS = 'their columns, by name or number (default: those named like "Annotator 1")';

function addFetching(corpus: Command): void {
  corpus
    .command("list")
    .description("list the public corpora, with their sizes, credit and terms")
    .option("--json", "print JSON, with each file's address and sum")
    .action(async (flags) => (await import("../corpus/fetching.js")).listCorpora(flags));
  const fetch = corpus
    .command("fetch")
    .description("download corpora, check their sums, and split them into train.csv and test.csv")
    .argument("[names...]", "corpora, as `corpus list` names them")
    .option("--all", "every corpus")
    .option("-o, --output <folder>", "where they go (default: the cache)")
    .option("--from <folder>", "read the published files from here, and download nothing")
    .option("--cache <folder>", "where downloads are kept (default: ~/.cache/urdu-sa/corpora)")
    .addOption(new Option("--mirror <address>", "download from this host in place of GitHub").env("URDU_SA_MIRROR"))
    .option("--force", "replace files in the output folder that differ from the corpus")
    .action(async (names, flags) => (await import("../corpus/fetching.js")).fetchCorpora(names, flags));
  addExamples(fetch, ["corpus fetch sau18 rusad -o corpora", "corpus fetch --all --from downloads -o corpora"]);
}

function addBuilding(corpus: Command): void {
  const candidates = corpus
    .command("candidates")
    .description("keep the rows that hold a keyword, to give to annotators")
    .argument("[files...]", "tables of texts (default: standard input)")
    .option("--keyword <words>", "a word or phrase; repeat it for more", repeated)
    .option("--keywords <file>", "a keyword a line, or the columns keyword and label")
    .option("--no-variants", "do not match the other spellings of a Roman Urdu keyword")
    .option("-o, --output <file>", OUTPUT)
    .action(async (files, flags) => (await import("../corpus/candidates.js")).keepCandidates(files, flags));
  addExamples(addTableOptions(candidates), ["corpus candidates comments.csv --keywords emotions.csv -o to-label.xlsx"]);

  const agreement = corpus
    .command("agreement")
    .description("measure how far annotators agree, by Fleiss' and Cohen's kappa")
    .argument("<files...>", "tables with a column for each annotator")
    .option("--annotators <columns>", ANNOTATORS, list)
    .option("--json", "print JSON")
    .action(async (files, flags) => (await import("../corpus/annotation.js")).showAgreement(files, flags));
  addExamples(addTableOptions(agreement), ["corpus agreement labelled.xlsx --annotators first,second,third"]);

  const filter = corpus
    .command("filter")
    .description("keep the rows on which annotators agree, and add the agreed label")
    .argument("<files...>", "tables with a column for each annotator")
    .option("--annotators <columns>", ANNOTATORS, list)
    .addOption(new Option("--rule <rule>", "who must agree").choices(["majority", "unanimous"]).default("majority"))
    .option("--min-votes <count>", "drop a row with fewer votes (default: 2)", wholeNumber(1))
    .option("--unclear <labels>", "labels that count as votes but never win", list)
    .option("-o, --output <file>", OUTPUT)
    .action(async (files, flags) => (await import("../corpus/annotation.js")).keepAgreed(files, flags));
  addExamples(addTableOptions(filter), ["corpus filter labelled.xlsx --rule unanimous --unclear unsure -o corpus.csv"]);

  const check = corpus
    .command("check")
    .description("find duplicates, conflicting labels and texts shared with a test file")
    .argument("<file>", "a table of texts and labels")
    .option("--test <file>", "the texts that it must not hold")
    .option("--multi-label", "a text may have several labels")
    .option("--json", "print every finding as JSON")
    .option("-o, --output <file>", "also write the texts and labels without those faults")
    .action(async (file, flags) => (await import("../corpus/check.js")).check(file, flags));
  addExamples(addLabelOptions(check), ["corpus check train.csv --test test.csv -o clean.csv"]);
}

export function addCorpus(program: Command): void {
  const corpus = program.command("corpus").description("fetch public corpora, or build and check your own");
  addFetching(corpus);
  addBuilding(corpus);
}

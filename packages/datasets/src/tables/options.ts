import * as v from "valibot";

export const INPUT_FORMATS = ["csv", "xlsx", "json", "jsonl", "lines", "fasttext"] as const;
/** The formats that can be read. */
export type InputFormat = (typeof INPUT_FORMATS)[number];

const column = v.union([v.string(), v.number()]);
const columns = v.optional(v.union([column, v.array(column)]));

/** A column's name, or its number from 1. */
export type ColumnChoice = v.InferOutput<typeof columns>;

export const tableOptions = v.strictObject({
  /** Found from the content when left out. "csv" covers every delimiter. */
  format: v.optional(v.picklist(INPUT_FORMATS)),
  /** UTF-8 when left out. A byte-order mark overrides it. */
  encoding: v.optional(v.string()),
  delimiter: v.optional(
    v.pipe(
      v.string(),
      v.check((given) => /^[^"\r\n]+$/.test(given), "must be a character other than a quote or a line end"),
    ),
  ),
  /** With false, a quote is an ordinary character everywhere. */
  quotes: v.optional(v.boolean()),
  /** A sheet's name, or "all". */
  sheet: v.optional(v.string()),
  header: v.optional(v.boolean()),
  /** Several columns are joined into one text. */
  textColumn: columns,
});

export const exampleOptions = v.strictObject({
  ...tableOptions.entries,
  /** With `multiLabel`, several columns of 0 and 1. */
  labelColumn: columns,
  /** Pairs of an old label and its new name. */
  labelMap: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  multiLabel: v.optional(v.boolean()),
  /** Spellings to prefer, such as a model's labels. */
  spellings: v.optional(v.array(v.string()), []),
});

/** How to read a table. What is left out is told from the content. */
export type TableOptions = v.InferInput<typeof tableOptions>;
/** The options of `readExamples`. */
export type ExampleOptions = Omit<v.InferInput<typeof exampleOptions>, "spellings"> & {
  readonly spellings?: readonly string[];
};

export const choices = (choice: ColumnChoice): (string | number)[] => (choice === undefined ? [] : [choice].flat());

import {
  type Factory,
  type Featurizer,
  InputError,
  ModelFileError,
  type Texts,
  createPacer,
  defineFeaturizer,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { SCANNER_VERSION } from "../scanner/scanner.js";
import { type SpellingLists, spellingLists } from "../speller.js";
import { createTokenizer } from "../tokenize.js";
import { type Change, type StepName, type Word, steps } from "./steps.js";

/** The options of `preprocess` and `loadPreprocessor`. */
export interface PreprocessOptions {
  /** Run in order, on the normalised tokens. */
  readonly steps?: readonly StepName[];
}

interface State {
  readonly scanner: number;
  readonly spelling: SpellingLists;
  readonly steps: readonly { readonly name: StepName; readonly data: unknown }[];
}

type Options = v.GenericSchema<PreprocessOptions, Required<PreprocessOptions>>;

const MOST_STEPS = 64;

/** The names of all the steps. */
export function preprocessSteps(): StepName[] {
  return Object.keys(steps()) as StepName[];
}

function createPreprocessor(state: State): (text: string) => string {
  const tokenize = createTokenizer(state.spelling);
  const changes = state.steps.map(({ name, data }): Change => steps()[name].create(data));
  const befores = state.steps.flatMap(({ name }) => steps()[name].before ?? []);
  const cleaned = (text: string): string => befores.reduce((rest, before) => before(rest), text);
  return (text) =>
    changes
      .reduce<readonly Word[]>((words, change) => change(words), tokenize(cleaned(text)))
      .map((word) => word.text)
      .join(" ");
}

async function preprocessAll(texts: Texts, run: (text: string) => string, signal?: AbortSignal): Promise<string[]> {
  const pace = createPacer(signal);
  const outputs: string[] = [];
  for (const text of texts) {
    if (outputs.push(run(text)) % 32 === 0) await pace();
  }
  return outputs;
}

/** On Roman Urdu, `urdu-only` leaves nothing to learn from, or a few stray rows that would pass for a model. */
function checkScript(texts: Texts, outputs: Texts, names: readonly StepName[]): void {
  if (!names.includes("urdu-only")) return;
  const lost = texts.filter((text, at) => outputs[at] === "" && /\p{L}/u.test(text) && !/\p{sc=Arabic}/u.test(text));
  if (lost.length <= texts.length / 2) return;
  throw new InputError(
    `The step "urdu-only" keeps only words in Urdu script, but ${lost.length} of the ${texts.length} texts have none. ` +
      'For Roman Urdu, use a recipe without that step, such as fast, or put the step "to-urdu" before it.',
  );
}

function definePreprocess(): Factory<Options, Featurizer<Texts, Texts>> {
  return defineFeaturizer<Texts, Texts, State, Options>({
    kind: "preprocess",
    options: v.strictObject({
      steps: v.optional(v.pipe(v.array(v.picklist(preprocessSteps())), v.maxLength(MOST_STEPS)), []),
    }) as Options,
    accepts: ["text"],
    produces: "text",
    async fit(texts, options, { signal }) {
      const loaded = await Promise.all(options.steps.map(async (name) => ({ name, data: await steps()[name].load() })));
      const state = { scanner: SCANNER_VERSION, spelling: spellingLists(), steps: loaded };
      const outputs = await preprocessAll(texts, createPreprocessor(state), signal);
      checkScript(texts, outputs, options.steps);
      return { state, outputs };
    },
    transform(state) {
      const unknown = state.steps.find(({ name }) => !preprocessSteps().includes(name));
      if (unknown || state.scanner !== SCANNER_VERSION) {
        const needed = unknown ? `the preprocessing step ${unknown.name}` : `version ${state.scanner} of the scanner`;
        throw new ModelFileError(`The model needs ${needed}, which this release lacks. Upgrade urdu-sa.`);
      }
      const preprocessor = once(() => createPreprocessor(state));
      return { apply: (texts) => preprocessAll(texts, preprocessor()) };
    },
  });
}

/** Text to text: normalised tokens, changed by each step, with a space between them. */
export const preprocess = /* @__PURE__ */ definePreprocess();

/** The same steps as a plain function, for use outside a model. */
export async function loadPreprocessor(options?: PreprocessOptions): Promise<(text: string) => string> {
  return createPreprocessor((await preprocess(options).fit([])).transform.state as State);
}

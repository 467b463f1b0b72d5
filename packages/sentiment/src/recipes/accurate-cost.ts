// What `accurate` will cost. The rates are CPU times on one core of an AMD EPYC with AVX-512.
import { OptionError } from "@urdu-sa/core";
import { type Text, checkText } from "../texts.js";
import { AUDITION_ROWS, MOST_ROWS_FOR_LARGE_ENCODER } from "./accurate.js";

/** What `accurate` takes to train, on one core of a recent machine, for one label a text. */
export interface AccurateCost {
  /** Fetched once, into Hugging Face's cache. */
  readonly downloadMegabytes: number;
  /** If the encoder helps on a sample, and so reads all rows. */
  readonly coreMinutes: number;
  /** If it does not. */
  readonly leastCoreMinutes: number;
}

const ENCODERS = {
  large: { downloadMegabytes: 1120, secondsToOpen: 8, tokensASecond: { native: 2300, tfjs: 240 } },
  small: { downloadMegabytes: 480, secondsToOpen: 4, tokensASecond: { native: 7500, tfjs: 900 } },
};
const TOKENS_A_CHARACTER = 0.28;
const CHARACTERS_A_SECOND = { transliterating: 80_000, linear: 150_000, network: 50_000 };
const NETWORK_ROWS_A_SECOND = 250;

/** What `accurate` will take to train on these rows. `encoderRuntime()` of @urdu-sa/classifiers-dl gives the runtime. */
export function accurateCost(
  rows: readonly { readonly text: Text }[],
  runtime: "native" | "tfjs" = "tfjs",
): AccurateCost {
  if (runtime !== "native" && runtime !== "tfjs")
    throw new OptionError(`runtime must be "native" or "tfjs", but is ${String(runtime)}.`);
  const texts = rows.map(({ text }, at) => checkText(text, at));
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  const latin = texts.reduce((sum, text) => sum + text.replace(/[^a-z]+/gi, "").length, 0);
  const encoder = rows.length <= MOST_ROWS_FOR_LARGE_ENCODER ? ENCODERS.large : ENCODERS.small;
  const encoding =
    (TOKENS_A_CHARACTER * characters + 2 * rows.length) / encoder.tokensASecond[runtime] +
    latin / CHARACTERS_A_SECOND.transliterating;
  const sampled = Math.min(1, AUDITION_ROWS / rows.length);
  const network = characters / CHARACTERS_A_SECOND.network + rows.length / NETWORK_ROWS_A_SECOND;
  const others = characters / CHARACTERS_A_SECOND.linear + sampled * network;
  const minutes = (encoded: number): number =>
    Math.max(1, Math.round((encoder.secondsToOpen + others + encoded * encoding) / 60));
  return { downloadMegabytes: encoder.downloadMegabytes, coreMinutes: minutes(1), leastCoreMinutes: minutes(sampled) };
}

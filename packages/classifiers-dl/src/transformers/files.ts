// Where a pretrained encoder's files come from. This is the browser's side; `#encoder-files` picks
// src/node/encoder-files.ts in Node.
import { type FitContext, UrduSaError } from "@urdu-sa/core";

export interface BaseRequest {
  /** A name on the Hugging Face hub, or a folder. */
  readonly model: string;
  /** The file of weights within it. */
  readonly weights: string;
  readonly revision?: string;
  /** When given, other files are refused. */
  readonly checksum?: string;
}

/** What a saved model holds in place of the pretrained weights. A hub model's revision is a commit. */
export interface BaseReference extends BaseRequest {
  /** SHA-256 of the configuration, the tokeniser's two files and the weights, in that order. */
  readonly checksum: string;
}

export interface BaseFiles {
  readonly reference: BaseReference;
  readonly folder: string;
  readonly config: object;
  readonly tokenizer: object;
  readonly tokenizerConfig: object;
  readonly weights: Uint8Array;
}

export type Watch = Pick<FitContext, "signal" | "onProgress">;

export const openFiles: (request: BaseRequest, watch: Watch) => Promise<BaseFiles> = async ({ model }) => {
  throw new UrduSaError(
    `Loading ${model} by name needs Node. In a browser, make a transformers.js pipeline and pass it to defineEncoder.`,
  );
};

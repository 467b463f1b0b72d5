import { type Learner, type Texts, type TokenRows, pipeline } from "@urdu-sa/core";
import { tokenIds } from "@urdu-sa/embeddings";
import { ann, fasttext } from "./networks/bags.js";
import { cLstm, cnn, cnnLstm } from "./networks/convolutional.js";
import { bigru, bilstm, lstm, rnn } from "./networks/recurrent.js";
import { fineTuned } from "./transformers/fine-tuned.js";

/** A network as a learner of raw text. It gets every word, so that subwords and pretrained vectors cover unseen ones. */
export function onText(network: Learner<TokenRows>): Learner<Texts> {
  return pipeline(tokenIds({ open: true }), network);
}

export const recipes = {
  cnn: () => onText(cnn()),
  bigru: () => onText(bigru()),
  fasttext: () => onText(fasttext()),
  "cnn-lstm": () => onText(cnnLstm()),
  rnn: () => onText(rnn()),
  lstm: () => onText(lstm()),
  ann: () => onText(ann()),
  bilstm: () => onText(bilstm()),
  "bilstm-stacked": () => onText(bilstm({ units: [128, 64] })),
  "bilstm-attention": () => onText(bilstm({ pooling: ["attention"] })),
  "c-lstm": () => onText(cLstm()),
  "fine-tuned": () => fineTuned(),
};

import type { Catalog, Plugin } from "@urdu-sa/core";
import { cnnLstm } from "./cnn-lstm.js";
import { cword2vec } from "./cword2vec.js";
import { mle } from "./mle.js";
import { multinomialLr } from "./multinomial-lr.js";
import { rrls } from "./rrls.js";

/** The five papers. All but the last take networks from the catalog, which is made only when one is asked for. */
export function paperRecipes(catalog: () => Catalog): Plugin["recipes"] {
  return {
    "paper:mle": () => mle(catalog()),
    "paper:rrls": () => rrls(catalog()),
    "paper:cnn-lstm": () => cnnLstm(catalog()),
    "paper:cword2vec": () => cword2vec(catalog()),
    "paper:multinomial-lr": multinomialLr,
  };
}

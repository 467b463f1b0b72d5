import type { Plugin } from "@urdu-sa/core";
import { complementBayes, multinomialBayes } from "./bayes/multinomial.js";
import { logisticRegression } from "./logistic/logistic-regression.js";

export { complementBayes, logisticRegression, multinomialBayes };

export const plugin: Plugin = { kinds: [multinomialBayes, complementBayes, logisticRegression] };

import * as allInOne from "./all-in-one.js";
import * as scoped from "./scoped.js";
import { trial } from "./trial.js";

export const both = async () => [await trial(scoped), await trial(allInOne)];

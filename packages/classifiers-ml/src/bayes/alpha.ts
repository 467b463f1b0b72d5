import { numberBetween } from "@urdu-sa/core";
import * as v from "valibot";

/** What is added to every count. */
export const alphaOption = v.optional(numberBetween(1e-10, 1e10), 1);

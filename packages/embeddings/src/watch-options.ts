import type { Progress } from "@urdu-sa/core";
import * as v from "valibot";

/** The options with which a caller follows or stops long work. */
export const watchOptions = {
  signal: v.optional(v.custom<AbortSignal>((given) => given instanceof AbortSignal, "must be an AbortSignal")),
  onProgress: v.optional(
    v.custom<(progress: Progress) => void>((given) => typeof given === "function", "must be a function"),
  ),
};

// What `#checkpoints` is where there are no files.
import { type Catalog, type Executor, OptionError } from "@urdu-sa/core";

/** An executor that keeps each finished job in a folder, and takes a job from there in place of running it again. */
export const withCheckpoints: (executor: Executor, folder: string, catalog: Catalog) => Executor = () => {
  throw new OptionError("checkpoints needs Node's files, which a browser or a bundle does not have.");
};

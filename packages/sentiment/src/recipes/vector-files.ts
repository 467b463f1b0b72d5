// What `#vector-files` is where there are no files.
import { OptionError } from "@urdu-sa/core";
import type { ReadVectorsOptions, WordVectors } from "@urdu-sa/embeddings";

export const loadVectors: (path: string, options?: ReadVectorsOptions) => Promise<WordVectors> = (path) => {
  throw new OptionError(
    `Reading ${path} needs Node's files, which a browser or a bundle does not have. ` +
      "Pass what readVectors of @urdu-sa/embeddings gives as `vectors`.",
  );
};

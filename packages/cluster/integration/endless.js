// A plugin whose learner reports its progress for ever, and never yields its thread.
import { defineLearner, zeros } from "@urdu-sa/core";
import * as v from "valibot";

export const endless = defineLearner({
  kind: "endless",
  options: v.strictObject({}),
  accepts: ["text"],
  fit(_data, _options, { onProgress }) {
    const nap = new Int32Array(new SharedArrayBuffer(4));
    for (let done = 0; ; done++) {
      onProgress?.({ stage: "For ever", done, total: 0 });
      Atomics.wait(nap, 0, 0, 50);
    }
  },
  classifier: (_state, classes) => ({ predict: (texts) => zeros(texts.length, classes) }),
});

export const plugin = { kinds: [endless], module: import.meta.url };

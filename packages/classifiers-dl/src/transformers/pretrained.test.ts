// Real encoders against Python. It runs when URDU_SA_RECORDED names a file from scripts/record-transformers.py.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { largestGap, useBackend } from "../fixtures/backends.js";
import { openFiles } from "../node/encoder-files.js";
import { frozenLayers } from "./frozen-layers.js";
import { openPretrained } from "./pretrained.js";
import { createCutter } from "./windows.js";

const file = process.env.URDU_SA_RECORDED;
const recorded: Record<string, { texts: string[]; ids: number[][]; states: number[] }> = file
  ? JSON.parse(readFileSync(file, "utf8"))
  : {};

test.runIf(file)(
  "real encoders have Python's token ids and hidden states",
  async () => {
    expect(recorded).not.toEqual({});
    for (const [model, { texts, ids, states }] of Object.entries(recorded)) {
      const files = await openFiles({ model, weights: "model.safetensors" }, {});
      const windows = await createCutter(files, 128)(texts);
      expect
        .soft(
          windows.map((window) => window.ids),
          model,
        )
        .toEqual(ids);
      const base = openPretrained(files);
      const { encode, dispose } = frozenLayers(await useBackend("wasm"), base, base.layers);
      const found = await encode(windows).finally(dispose);
      const gap = largestGap(
        found.flatMap((values) => [...values]),
        states,
      );
      console.log(`${model}: the largest gap is ${gap.toExponential(1)}`);
      expect.soft(gap, model).toBeLessThan(1e-3);
    }
  },
  600_000,
);

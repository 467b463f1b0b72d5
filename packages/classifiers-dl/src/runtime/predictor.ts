import { type DenseMatrix, InputError, ModelFileError, createPacer, zeros } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { probabilitiesOf } from "../training/batches.js";
import { createWeights, readingPass } from "../training/weights.js";
import { createFolding } from "./folding.js";
import { type NetworkInput, type NetworkState, createNetwork } from "./network.js";

export { startBackend } from "../backend/start.js";

/** A trained network on one back end. */
export interface Predictor {
  readonly kernels: Kernels;
  predict(inputs: NetworkInput): Promise<DenseMatrix>;
  dispose(): void;
}

export function createPredictor(kernels: Kernels, state: Omit<NetworkState, "history">): Predictor {
  const network = createNetwork(state);
  const weights = createWeights(kernels, network.parameters, ({ name, shape }) => {
    const values = state.weights[name];
    if (values instanceof Float32Array && values.length === shape[0] * shape[1]) return values;
    throw new ModelFileError(
      `The network's layers need ${shape.join(" by ")} weights for ${name}, which the model lacks.`,
    );
  });
  const { fold, dispose: disposeFolding } = createFolding(kernels);
  const pass = { ...readingPass(kernels, weights), fold };
  return {
    kernels,
    async predict(inputs) {
      const items = network.open(inputs);
      const { rows, shares, classes } = items;
      const { values } = await probabilitiesOf(items, pass, createPacer());
      const answers = zeros(inputs.rows, classes);
      rows.forEach((row, piece) => {
        for (let c = 0; c < classes; c++)
          answers.values[row * classes + c] += shares[piece] * values[piece * classes + c];
        if (!Number.isNaN(answers.values[row * classes])) return;
        throw new InputError(`Row ${row} overflows the network's 32-bit numbers. Scale it as the training rows were.`);
      });
      return answers;
    },
    dispose() {
      disposeFolding();
      weights.dispose();
    },
  };
}

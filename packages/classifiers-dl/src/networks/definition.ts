// Makes a learner from a list of layers. TensorFlow.js loads only when one trains or predicts.
import { type Behaviour, type Factory, InputError, type InputType, type Learner, defineLearner } from "@urdu-sa/core";
import * as v from "valibot";
import type { Layer } from "../blocks/stack.js";
import { createHolder } from "../runtime/holder.js";
import type { NetworkInput, NetworkState } from "../runtime/network.js";
import type { Predictor } from "../runtime/predictor.js";
import { type NetworkOptions, sharedEntries } from "./options.js";

export interface Design {
  readonly name: string;
  /** Whether it ignores order, so that a row of a matrix is one vector and not a sequence. */
  readonly bag: boolean;
  /** All but the output layer. */
  readonly layers: readonly Layer[];
}

type Schema<E extends v.ObjectEntries> = v.StrictObjectSchema<Omit<typeof sharedEntries, keyof E> & E, undefined>;
type Checked<E extends v.ObjectEntries> = v.GenericSchema<v.InferInput<Schema<E>>, v.InferOutput<Schema<E>>>;

interface Definition<E extends v.ObjectEntries> {
  readonly name: string;
  readonly bag?: boolean;
  /** Its own options, and shared ones to which it gives other defaults. */
  readonly options: E;
  layers(options: v.InferOutput<Schema<E>>, input: InputType): Layer[];
}

/** Follows the back end, which the app may change between calls. */
async function openNetwork(state: NetworkState): Promise<Omit<Predictor, "kernels">> {
  const { startBackend, createPredictor } = await import("../runtime/predictor.js");
  let predictor: Predictor | undefined;
  return {
    async predict(inputs) {
      const kernels = await startBackend();
      if (predictor?.kernels !== kernels) {
        predictor?.dispose();
        predictor = createPredictor(kernels, state);
      }
      return predictor.predict(inputs);
    },
    dispose: () => predictor?.dispose(),
  };
}

function networkClassifier(name: string, state: NetworkState): Behaviour<NetworkInput> {
  const { use, dispose } = createHolder(() => openNetwork(state));
  return {
    async predict(inputs) {
      if ((inputs.type === "tokens") !== (state.input.type === "tokens")) {
        throw new InputError(`${name} was trained on ${state.input.type} rows, but was given ${inputs.type} rows.`);
      }
      return use(({ predict }) => predict(inputs));
    },
    dispose,
  };
}

export function defineNetwork<E extends v.ObjectEntries>(
  definition: Definition<E>,
): Factory<Checked<E>, Learner<NetworkInput>> {
  const { name, bag = false } = definition;
  const schema = v.pipe(
    v.strictObject({ ...sharedEntries, ...(definition.options as object) }),
    v.forward(
      v.check(({ vectors, word2vec }) => !(vectors && word2vec), "cannot be given together with vectors"),
      ["word2vec"],
    ),
    v.forward(
      v.check(({ freeze, vectors, word2vec }) => !freeze || Boolean(vectors ?? word2vec), "needs vectors or word2vec"),
      ["freeze"],
    ),
  );
  return defineLearner<NetworkInput, NetworkState, Checked<E>>({
    kind: `dl/${name}`,
    options: schema as unknown as Checked<E>,
    accepts: ["tokens", "sparse", "dense"],
    async fit(data, options, context) {
      const { fitNetwork } = await import("../runtime/fitting.js");
      const layers = definition.layers(options, data.inputs.type);
      return fitNetwork(data, { name, bag, layers }, options as unknown as NetworkOptions, context);
    },
    classifier: (state) => networkClassifier(name, state),
  });
}

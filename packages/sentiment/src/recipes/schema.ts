// The JSON Schema of recipe files, made from the same option schemas that check a recipe when it is built.
import type { Kind, Plugin } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import type { JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { BUILT_IN, pluginsOption } from "../built-in.js";
import { vectorFileOption } from "./vectors.js";

const reference = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });

function jsonSchemaOf(schema: Kind["schema"], convert: typeof toJsonSchema): JsonSchema {
  const converted = convert(schema, {
    // A check that is written as a function has no JSON form. Building the recipe still runs it.
    errorMode: "ignore",
    // A default learner is a live object, so it is left out, as is a list that asks for one.
    overrideSchema: ({ valibotSchema: option, jsonSchema }) => {
      const inner = "wrapped" in option ? (option.wrapped as object) : option;
      if (Array.isArray(jsonSchema.default) && (jsonSchema.default as unknown[]).includes(undefined))
        delete jsonSchema.default;
      return "holds" in inner ? reference(inner.holds as string) : undefined;
    },
  });
  delete converted.$schema;
  return converted;
}

/** One condition a kind, so that a validator reports the wrong field and not a failure for every other kind. */
function descriptionSchema(kinds: readonly Kind[], options: ReadonlyMap<Kind, JsonSchema>): JsonSchema {
  return {
    type: "object",
    properties: {
      $schema: { type: "string" },
      kind: { enum: kinds.map(({ kind }) => kind) },
      version: { type: "integer" },
      options: { type: "object" },
    },
    required: ["kind"],
    additionalProperties: false,
    allOf: kinds.map((kind) => ({
      if: { properties: { kind: { const: kind.kind } }, required: ["kind"] },
      then: {
        properties: { version: { const: kind.version }, options: options.get(kind) as JsonSchema },
        ...(options.get(kind)?.required?.length ? { required: ["options"] } : {}),
      },
    })),
  };
}

/** A JSON Schema (draft 7) for recipes of the built-in kinds and those of `plugins`. */
export async function recipeSchema(plugins: readonly Plugin[] = []): Promise<Record<string, unknown>> {
  const all = [...BUILT_IN, ...parseOptions("recipeSchema", pluginsOption, plugins)];
  const { toJsonSchema: convert } = await import("@valibot/to-json-schema");
  const kinds = [...new Set(all.flatMap((plugin) => plugin.kinds))];
  const options = new Map(kinds.map((kind) => [kind, jsonSchemaOf(kind.schema, convert)]));
  const making = (role: Kind["makes"]): JsonSchema =>
    descriptionSchema(
      kinds.filter(({ makes }) => makes === role),
      options,
    );
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "An urdu-sa recipe",
    allOf: [reference("learner")],
    definitions: {
      learner: making("learner"),
      featurizer: making("featurizer"),
      vectors: jsonSchemaOf(vectorFileOption, convert),
    },
  };
}

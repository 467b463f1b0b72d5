import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const FRONT_DOOR = ["core", "urdu-text", "embeddings", "metrics", "classifiers-ml", "ensemble-mle"];

/** Which of our packages each one may import. The command line may import any. */
const LAYERS = {
  core: [],
  "urdu-text": ["core"],
  embeddings: ["urdu-text", "core"],
  metrics: ["core"],
  "classifiers-ml": ["core"],
  "classifiers-dl": ["embeddings", "core"],
  "ensemble-mle": ["metrics", "core"],
  sentiment: FRONT_DOOR,
  emotion: ["sentiment"],
  topic: ["sentiment"],
  datasets: ["metrics", "urdu-text", "core"],
  report: ["metrics", "core"],
  cluster: ["sentiment", "core"],
};

/** These run nowhere but in Node, so any of their files may import from it. */
const NODE_ONLY = ["cluster"];

function layerRules([name, allowed]) {
  const upward = {
    regex: `^@urdu-sa/(?!(${allowed.join("|")})(/|$))`,
    message: `${name} may import only: ${allowed.join(", ") || "none of our packages"}.`,
  };
  const node = { regex: "^node:", message: "Code that needs Node belongs in src/node.ts or src/node/." };
  const source = `packages/${name}/src`;
  const restrict = (files, patterns) => ({
    files,
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  });
  if (NODE_ONLY.includes(name)) return [restrict([`${source}/**`], [upward])];
  return [restrict([`${source}/**`], [upward, node]), restrict([`${source}/node.ts`, `${source}/node/**`], [upward])];
}

export default ts.config(
  { ignores: ["**/dist/", "**/.venv/", "**/.turbo/", "docs/api/"] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ["error", "smart"] } },
  {
    files: ["**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["packages/*/src/**"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind=let] > [init]",
          message: "The build would make this a constant. Leave out its first value.",
        },
      ],
    },
  },
  Object.entries(LAYERS).flatMap(layerRules),
);

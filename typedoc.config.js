// The API reference: `npm run api`. It fails if an export has no comment.
import { entries } from "./scripts/all-in-one.js";

function sourceOf(entry) {
  const [name, file = "index"] = entry.split("/");
  return `packages/${name}/src/${file}.ts`;
}

export default {
  name: "urdu-sa",
  entryPoints: entries.map(sourceOf),
  tsconfig: "tsconfig.check.json",
  skipErrorChecking: true,
  plugin: ["./scripts/typedoc-plugin.js"],
  out: "docs/api",
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  groupOrder: ["Functions", "Variables", "Classes", "*"],
};

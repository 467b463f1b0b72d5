import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild([
  "src/index.ts",
  "src/internal.ts",
  "src/node.ts",
  "src/node/host.ts",
  "src/word2vec/host.ts",
]);

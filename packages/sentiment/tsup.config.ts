import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild([
  "src/index.ts",
  "src/internal.ts",
  "src/threads/pool.ts",
  "src/node/pool.ts",
  "src/node/worker.ts",
  "src/threads/checkpoints.ts",
  "src/node/checkpoints.ts",
  "src/recipes/vector-files.ts",
  "src/node/vector-files.ts",
]);

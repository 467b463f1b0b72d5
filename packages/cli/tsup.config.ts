import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild([], {
  entry: { bin: "src/bin.ts", worker: "src/labelling/worker.ts" },
  format: ["esm"],
});

import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild(["src/index.ts", "src/internal.ts", "src/node.ts"]);

// Builds the all-in-one package. For a git URL npm runs `prepare` and never `prepack`. pnpm runs `prepack` for one,
// and `prepare` after every install in a checkout, where there is nothing to pack.
import { execSync } from "node:child_process";
import { assemble } from "./all-in-one.js";
import { root } from "./workspace.js";

const { npm_lifecycle_event: event, npm_config_user_agent: agent = "" } = process.env;

if (event !== "prepare" || !agent.startsWith("pnpm/")) {
  await import("./setup.js");
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  execSync("npm run --silent build:types -- --output-logs=errors-only", { cwd: root, env, stdio: ["ignore", 2, 2] });
  assemble();
}

import "./setup.js";

// npm runs scripts in the package's root, but file arguments are relative to where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/cli/dist/bin.js");

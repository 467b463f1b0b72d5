// `npm run bench -- [SUITE [ARGS]]` runs one file of suites/, each of which exports `run(args)`.
import { readdirSync } from "node:fs";

const suites = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -3));
const [name = "sentiment", ...args] = process.argv.slice(2);

if (suites.includes(name)) {
  const suite = (await import(`./suites/${name}.ts`)) as { run(args: string[]): Promise<void> };
  await suite.run(args);
} else {
  console.error(`There is no suite "${name}". The suites are: ${suites.join(", ")}.`);
  process.exitCode = 2;
}

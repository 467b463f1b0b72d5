// A long suite keeps each finished result on disk, so that a run that was stopped goes on from there.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeFileSafely } from "@urdu-sa/core/node";

export interface Results {
  remembered<T>(name: string, measure: () => T | Promise<T>): Promise<T>;
  forget(): void;
}

export function resultsOf(suite: string): Results {
  const folder = fileURLToPath(new URL(`node_modules/.cache/${suite}/results`, import.meta.url));
  return {
    async remembered<T>(name: string, measure: () => T | Promise<T>) {
      const file = join(folder, `${name}.json`);
      mkdirSync(folder, { recursive: true });
      if (existsSync(file)) console.error(`${name}: kept from an earlier run (--fresh measures again)`);
      else await writeFileSafely(file, new TextEncoder().encode(JSON.stringify(await measure())));
      return JSON.parse(readFileSync(file, "utf8")) as T;
    },
    forget: () => rmSync(folder, { recursive: true, force: true }),
  };
}

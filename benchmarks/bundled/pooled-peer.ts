import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Row } from "../corpora.js";
import { runPeer } from "../python.js";

const CACHE = new URL("../node_modules/.cache/pooled-peer/", import.meta.url);

// The product's own writer guards against formulas, which would change the texts that open with @.
const csvOf = (rows: readonly Row[]): string =>
  ["text,label", ...rows.map(({ text, label }) => `"${text.replaceAll('"', '""')}",${label}`)].join("\n");

/** Gives `work` a CSV file for each list of rows. */
export function asFiles<T>(tables: readonly (readonly Row[])[], work: (paths: string[]) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  try {
    const paths = tables.map((_, at) => join(folder, `${at}.csv`));
    tables.forEach((rows, at) => writeFileSync(paths[at], csvOf(rows)));
    return work(paths);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The pooled peer's labels for each test. They are kept, as the peer takes minutes and only its rows can change them. */
export function pooledPeer(train: readonly Row[], tests: readonly (readonly Row[])[]): string[][] {
  const hash = createHash("sha256").update(JSON.stringify([train, tests]));
  for (const file of ["bundled.py", "bundled.txt"])
    hash.update(readFileSync(new URL(`../peers/${file}`, import.meta.url)));
  const kept = new URL(`${hash.digest("hex")}.json`, CACHE);
  if (!existsSync(kept)) {
    const answers = asFiles([train, ...tests], (paths) => runPeer<{ predicted: string[] }>("bundled", paths));
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(kept, JSON.stringify(answers.map(({ predicted }) => predicted)));
  }
  return JSON.parse(readFileSync(kept, "utf8")) as string[][];
}

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeModelFile } from "@urdu-sa/core";

/** Writes what `unpack` reads. The working folder is the package's. */
export function writeAsset(name: string, content: unknown): void {
  const bytes = gzipSync(encodeModelFile(content), { level: 9 });
  writeFileSync(`assets/${name}.bin`, bytes);
  console.log(`assets/${name}.bin: ${bytes.length} bytes`);
}

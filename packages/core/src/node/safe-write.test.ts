import {
  lstatSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkWritable, writeFileSafely } from "../node.js";

function oldFile() {
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [path, link] = [join(folder, "old.csv"), join(folder, "link.csv")];
  writeFileSync(path, "old", { mode: 0o600 });
  symlinkSync(path, link);
  return { folder, path, link };
}

test("a failure while writing leaves the old file and nothing else", async () => {
  const { folder, path } = oldFile();
  async function* content() {
    yield "new";
    throw Object.assign(new Error(), { code: "ENOSPC" });
  }
  await expect(writeFileSafely(path, content())).rejects.toThrow("the disk is full");
  expect([readFileSync(path, "utf8"), readdirSync(folder).length]).toEqual(["old", 2]);
});

test("a link stays a link, and a private file stays private", async () => {
  const { path, link } = oldFile();
  await writeFileSafely(link, "new");
  expect([readFileSync(path, "utf8"), lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([
    "new",
    true,
    0o600,
  ]);
});

test("an input under another name, a folder and a missing folder are refused beforehand", async () => {
  const { folder, path, link } = oldFile();
  await expect(checkWritable(link, [path])).rejects.toThrow("would replace the input");
  await expect(checkWritable(folder)).rejects.toThrow("it is a folder");
  await expect(checkWritable(join(folder, "no", "a.csv"))).rejects.toThrow("no such file or folder");
});

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A page in headless Chromium. The test fails if it throws, or sends anything but a GET to its own server. */
export async function openPage(test, address, options = {}) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Put chromium on the PATH, or set CHROMIUM to its program.");
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage(options);
  page.setDefaultTimeout(180_000);
  const faults = [];
  page.on("pageerror", (error) => {
    faults.push(error.stack);
    void page.close({ reason: error.stack });
  });
  page.on("request", (request) => {
    if (request.method() !== "GET" || new URL(request.url()).origin !== address) faults.push(request.url());
  });
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/* global document, DataTransfer */
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { root } from "../../workspace.js";
import { openPage } from "../browser.js";
import { bin, run, serve } from "../commands.js";
import { fullApp } from "../installs.js";

const COMMENTS = join(root, "examples", "comments.csv");

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.content], file.name));
      return transfer;
    },
    { name, content },
  );
  await page.dispatchEvent("#drop", "drop", { dataTransfer });
}

async function tabTo(page, id) {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.id === wanted, id)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`The keyboard does not reach #${id}.`);
}

/** Starts a job and saves its result, by keyboard alone. */
async function resultOf(page, button) {
  await tabTo(page, button);
  await page.keyboard.press("Enter");
  await page.locator("#download:focus, #outcome.failed").waitFor();
  assert.ok(await page.isVisible("#download"), await page.textContent("#outcome"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  return download.path();
}

async function answerTo(page, text) {
  await page.fill("#text", text);
  await page.waitForFunction((typed) => document.getElementById("words").textContent === typed, text);
  return page.getAttribute("#answer", "data-label");
}

export default function checkPlayground() {
  it("as built from the tarballs, on a phone", async (test) => {
    const app = await fullApp();
    const folder = join(app, "playground");
    cpSync(join(root, "examples", "playground"), folder, { recursive: true });
    await run([bin(app, "vite"), "build"], folder);
    const address = await serve(test, [bin(app, "vite"), "preview", "--host", "127.0.0.1"], folder);
    const page = await openPage(test, address, { viewport: { width: 320, height: 640 } });

    assert.equal(await answerTo(page, "یہ فون بہت خراب ہے"), "negative");
    assert.equal(await answerTo(page, "<b>phone</b> bohat zabardast hai"), "positive");
    assert.equal(await page.locator("#words b").count(), 0);
    assert.ok((await page.locator("#words mark:not(.against)").allTextContents()).includes("zabardast"));
    assert.ok((await page.locator("#votes .bar").count()) > 2);
    assert.equal(await answerTo(page, "?!"), "");

    await drop(page, "shop.csv", "id,comment\n1,bohat acha phone hai\n2,\n3,=یہ فون بہت خراب ہے\n");
    assert.match(
      readFileSync(await resultOf(page, "label"), "utf8"),
      /^\ufeffid,comment,predicted,confidence\n1,bohat acha phone hai,positive,[\d.]+\n2,,,0\n3,"'=.*",negative,[\d.]+\n$/,
    );

    await drop(page, "typo.csv", `${readFileSync(COMMENTS, "utf8")}phone,bekar hai,neative\n`);
    await page.click("#train");
    assert.match(await page.textContent("#outcome.failed"), /neative/);
    await page.click("summary");
    await page.fill("[name=labelMap]", "neative=bad,negative=bad,positive=good");
    const model = await resultOf(page, "train");
    assert.equal(await answerTo(page, "bilkul bekar cheez, paisay zaya"), "bad");
    const predict = [
      bin(app, "urdu-sa"),
      "predict",
      "--model",
      model,
      "--text",
      "bohat zabardast",
      "--format",
      "jsonl",
    ];
    assert.equal(JSON.parse(await run(predict, app)).predicted, "good");

    await drop(page, "long.txt", "yeh phone bohat acha hai\n".repeat(1_000_000));
    await page.click("#label");
    await page.waitForFunction(() => document.getElementById("progress").value > 0);
    await page.keyboard.press("Enter");
    assert.equal(await page.textContent("#outcome.failed"), "Stopped.");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });

  it("as `npm run playground` serves it", async (test) => {
    const address = await serve(test, [bin(root, "vite"), "examples/playground", "--host", "127.0.0.1"]);
    const page = await openPage(test, address);
    await page.locator("#answer strong").waitFor();
    await page.setInputFiles("#file", COMMENTS);
    assert.equal(
      readFileSync(await resultOf(page, "label"), "utf8")
        .trim()
        .split("\n").length,
      91,
    );
    for (const model of ["emotion", "topic"]) {
      const before = await page.textContent("#probabilities");
      await page.selectOption("#model", model);
      await page.waitForFunction((old) => document.getElementById("probabilities").textContent !== old, before);
      assert.ok((await page.locator("#probabilities .bar").count()) > 3);
    }
  });
}

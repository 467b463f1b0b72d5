import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { root } from "../../workspace.js";
import { bin, emptyFolder, run, serve } from "../commands.js";

const folder = join(root, "examples");
const ENDPOINT = "http-endpoint.ts";

export default function checkExamples() {
  for (const name of readdirSync(folder).filter((file) => /(?<!\.test)\.ts$/.test(file) && file !== ENDPOINT))
    it(name, () => run([bin(root, "tsx"), join(folder, name)], emptyFolder(name)));

  it(ENDPOINT, async (test) => {
    const address = await serve(test, [bin(root, "tsx"), ENDPOINT], folder, { PORT: "0" });
    const post = (body) => fetch(`${address}/analyze`, { method: "POST", body });
    for (const body of ["", "{", "null", '{"texts": "acha"}', '{"texts": [{}]}'])
      assert.equal((await post(body)).status, 400, body);
    const answers = await (await post(JSON.stringify({ texts: ["bohat acha phone hai", ""] }))).json();
    assert.deepEqual(
      answers.map(({ label }) => label),
      ["positive", null],
    );
    assert.equal((await post(" ".repeat(1_000_001))).status, 413);
  });
}

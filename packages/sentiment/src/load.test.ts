import { expect, test } from "vitest";
import { loadBundled, loadModel } from "./index.js";

test("a model answers the same before it is prepared", async () => {
  const texts = ["یہ فون اچھا نہیں ہے", "bohat zabardast cheez hai 😍", "kal dukan band rahe gi"];
  const bytes = await (await loadBundled({ prepare: false })).save();
  const [early, prepared] = [await loadModel(bytes, { prepare: false }), await loadModel(bytes)];
  expect(await early.predict(texts)).toEqual(await prepared.predict(texts));
});

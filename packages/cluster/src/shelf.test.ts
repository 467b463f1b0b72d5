import { expect, onTestFinished, test, vi } from "vitest";
import { createShelf } from "./shelf.js";

test("a value is made once, and discarded only when nobody has held it for a while", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [make, discard] = [vi.fn(() => "rows"), vi.fn()];
  const shelf = createShelf(discard);
  shelf.hold("key", make).release();
  const [first, second] = [shelf.hold("key", make), shelf.hold("key", make)];
  first.release();
  vi.runAllTimers();
  expect(make).toHaveBeenCalledOnce();
  expect(discard).not.toHaveBeenCalled();

  second.release();
  vi.runAllTimers();
  expect(discard).toHaveBeenCalledExactlyOnceWith("rows", "key");
  expect(shelf.hold("key", () => "new").value).toBe("new");
});

import { afterEach, expect, test, vi } from "vitest";
import { createSchedule } from "./schedule.js";

afterEach(() => vi.restoreAllMocks());

/** When each worker ends, if they take jobs from a queue that holds one more than they can run. */
function simulate(lengths, folds, workers) {
  const schedule = createSchedule();
  for (const seconds of lengths) for (let fold = 0; fold < folds; fold++) schedule.add({ seconds }, `${seconds}`);
  const [queue, busy, ends] = [[], [], []];
  for (let now = 0; ;) {
    queue.push(...schedule.take(workers + 1));
    for (const job of queue.splice(0, workers - busy.length)) busy.push({ job, end: now + job.seconds });
    if (busy.length === 0) return ends;
    const { job, end } = busy.sort((a, b) => a.end - b.end).shift();
    ends.push((now = end));
    schedule.remove(job, job.seconds);
  }
}

test.each([[[1, 2, 10]], [[10, 2, 1]], [[2, 10, 1]]])(
  "two workers end together on members of %j seconds",
  (lengths) => {
    const ends = simulate(lengths, 5, 2);
    expect(ends).toHaveLength(15);
    // Half of 65, where the order 1, 2, 10 as given would take 37.
    expect(ends.at(-1)).toBe(33);
  },
);

test("a job that is not wanted frees its place, started or not", () => {
  const schedule = createSchedule();
  for (const job of "abcd") schedule.add(job, "same");
  expect(schedule.take(2)).toEqual(["a", "b"]);
  expect(schedule.take(1)).toEqual([]);
  schedule.remove("a");
  schedule.remove("c");
  expect(schedule.take(2)).toEqual(["d"]);
});

test("a short job is not overtaken by long ones that come much later", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const schedule = createSchedule();
  for (const job of ["first", "second"]) schedule.add(job, "short");
  schedule.remove(schedule.take(1)[0], 0.1);
  clock.mockReturnValue(5000);
  schedule.add("third", "long");
  expect(schedule.take(2)).toEqual(["second", "third"]);
});

// Longest job first (Graham, 1969), so that no long job starts last while the other workers idle. A job's length is
// learnt from the first of its family to end, so each family is tried before any is repeated.

/** A job overtakes only those that came this shortly before it, so none waits for ever. */
const TOGETHER_MS = 1000;

export interface Schedule<Job> {
  /** Jobs of one family take about as long as each other. */
  add(job: Job, family: string): void;
  /** The jobs to start now, so that `limit` are under way. */
  take(limit: number): Job[];
  /** For a job that has ended or is no longer wanted. */
  remove(job: Job, seconds?: number): void;
}

interface Family {
  seconds: number;
  started: number;
}

const precedes = (a: Family, b: Family): boolean =>
  a.seconds === b.seconds ? a.started < b.started : a.seconds > b.seconds;

export function createSchedule<Job>(): Schedule<Job> {
  const families = new Map<string, Family>();
  const waiting = new Map<Job, { family: Family; since: number }>();
  const running = new Map<Job, Family>();

  function startNext(): Job {
    const [[oldest, first]] = waiting;
    let [best, leader] = [oldest, first.family];
    for (const [job, { family, since }] of waiting) {
      if (since > first.since + TOGETHER_MS) break;
      if (precedes(family, leader)) [best, leader] = [job, family];
    }
    leader.started++;
    waiting.delete(best);
    running.set(best, leader);
    return best;
  }

  return {
    add(job, name) {
      const family = families.get(name) ?? { seconds: Infinity, started: 0 };
      families.set(name, family);
      waiting.set(job, { family, since: performance.now() });
    },
    take: (limit) => Array.from({ length: Math.min(waiting.size, limit - running.size) }, startNext),
    remove(job, seconds) {
      const family = running.get(job);
      if (family && seconds !== undefined) family.seconds = seconds;
      running.delete(job);
      waiting.delete(job);
    },
  };
}

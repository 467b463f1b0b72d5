import type { Progress } from "@urdu-sa/core";
import { clearStatus, inert } from "./terminal.js";

const REDRAW_MS = 100;
const ESTIMATE_AFTER_MS = 1000;

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A stage's line, after `elapsed` milliseconds in it. A total of 0 means that the end is not known. */
export function progressLine({ stage, done, total }: Progress, elapsed: number): string {
  if (!(total > 0)) return stage;
  const known = done > 0 && done < total && elapsed >= ESTIMATE_AFTER_MS;
  const left = known ? `, about ${duration((elapsed * (total - done)) / done)} left` : "";
  return `${stage}: ${Math.floor((100 * done) / total)}%${left}`;
}

/** Runs the work, and shows its progress on one line if standard error is a terminal. */
export async function withProgress<T>(work: (onProgress: (progress: Progress) => void) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work(() => undefined);
  const starts = new Map<string, number>();
  let drawn = performance.now();
  try {
    return await work((progress) => {
      const now = performance.now();
      const start = (progress.done > 0 && starts.get(progress.stage)) || now;
      starts.set(progress.stage, start);
      if (now - drawn < REDRAW_MS) return;
      drawn = now;
      clearStatus();
      process.stderr.write(inert(progressLine(progress, now - start)).slice(0, (process.stderr.columns || 80) - 1));
    });
  } finally {
    clearStatus();
  }
}

// Results go to standard output, and everything else to standard error.
import { once } from "node:events";

// Control characters could move the cursor or retitle the window, and direction overrides could reorder a line.
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The text with what a terminal would obey spelled out, as JSON would spell it. */
export const inert = (text: string): string => text.replace(UNSAFE, escaped);

/** Writes to standard output as it is, and waits while the reader is behind. */
export async function write(chunk: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
}

/** Prints one or more lines of results. JSON stays valid. */
export const print = (text: string): Promise<void> => write(`${inert(text)}\n`);

export const printJson = (value: unknown): Promise<void> => print(JSON.stringify(value, null, 2));

/** Erases the progress line. */
export function clearStatus(): void {
  if (process.stderr.isTTY && process.env.TERM !== "dumb") process.stderr.write("\r\x1b[K");
}

export function note(text: string): void {
  clearStatus();
  process.stderr.write(`${inert(text)}\n`);
}

export function printError(message: string): void {
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR && process.stderr.hasColors();
  clearStatus();
  process.stderr.write(`${coloured ? "\x1b[31merror:\x1b[39m" : "error:"} ${inert(message)}\n`);
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Such as "1 row" or "12,000 rows". */
export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;

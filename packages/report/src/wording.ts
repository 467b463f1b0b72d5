// How numbers and users' strings are written, on pages and in charts alike.
import type { Interval } from "@urdu-sa/metrics";

export const count = (value: number): string => value.toLocaleString("en-US");

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** Never rounded up to 100%, which would claim that there is no exception. */
export function percent(share: number, digits = 1): string {
  return `${Math.min(100 * share, share < 1 - 1e-12 ? 100 - 10 ** -digits : 100).toFixed(digits)}%`;
}

/** A confidence level, with no more digits than it has. */
export const levelName = (level: number): string => `${Number((100 * level).toFixed(6))}%`;

export const span = ({ low, high }: Interval): string => `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}`;

export function duration(seconds: number): string {
  if (seconds < 1) return `${Math.round(1000 * seconds)} ms`;
  return seconds < 120 ? `${seconds.toFixed(1)} s` : `${(seconds / 60).toFixed(1)} min`;
}

export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Leaves out what XML forbids, and the direction marks that would reorder the text around. */
export const printable = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, "").replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, "")}…`;
}

export const hasUrdu = (text: string): boolean => /\p{Script=Arabic}/u.test(text);

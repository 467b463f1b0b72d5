// Dates as spreadsheets and exports write them. A time of day or a zone is ignored: the day is the one written.

export const DAY_MS = 86_400_000;

/** A date's parts. With `swappable`, they were digits in day-first order, which some files write month first. */
export interface WrittenDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly swappable?: boolean;
}

const EXCEL_EPOCH = 25_569;
const ENGLISH = "january february march april may june july august september october november december".split(" ");
const URDU = "جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر".split(" ");

const TIME =
  /(?:t|\b)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|[+-]\d\d:?(?:\d\d)?|(?:gmt|utc|pkt)(?:[+-][\d:]+)?)?/;
const FILLER =
  /\(.*\)|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:at|of)\b|(?<=\d)(?:st|nd|rd|th|ء)|پیر|منگل|بدھ|جمعرات|جمعہ|ہفتہ|اتوار/g;

function fromTime(time: number): WrittenDate {
  const date = new Date(time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** Excel's day numbers from 1954 to 2119, 20240131, and Unix time in seconds or milliseconds. */
function fromNumber(value: number): WrittenDate | undefined {
  if (value >= 20_000 && value < 80_000) return fromTime((value - EXCEL_EPOCH) * DAY_MS);
  if (value >= 19e6 && value < 22e6)
    return { year: Math.floor(value / 1e4), month: Math.floor(value / 100) % 100, day: value % 100 };
  if (value >= 1e9 && value < 3e9) return fromTime(value * 1000);
  return value >= 1e12 && value < 3e12 ? fromTime(value) : undefined;
}

function monthOf(name: string): number {
  return 1 + Math.max(URDU.indexOf(name), name.length < 3 ? -1 : ENGLISH.findIndex((month) => month.startsWith(name)));
}

/** Two digits are a year from 1970 to 2069. */
function yearOf(digits: string): number {
  if (digits.length !== 2) return Number(digits);
  return Number(digits) + (Number(digits) < 70 ? 2000 : 1900);
}

function fromText(cell: string): WrittenDate | undefined {
  const text = cell
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .trim()
    .toLowerCase();
  if (/^\d+(\.\d+)?$/.test(text)) return fromNumber(Number(text));
  const parts =
    text
      .replace(TIME, " ")
      .replace(FILLER, " ")
      .match(/\d+|\p{L}+/gu) ?? [];
  const shape = parts.map((part) => (/^\d{4}$/.test(part) ? "Y" : /^\d\d?$/.test(part) ? "n" : "M")).join("");
  const [a, b, c] = parts as string[];
  if (/^nn[nY]$/.test(shape)) return { year: yearOf(c), month: Number(b), day: Number(a), swappable: true };
  if (/^nM[nY]$/.test(shape)) return { year: yearOf(c), month: monthOf(b), day: Number(a) };
  if (/^Mn[nY]$/.test(shape)) return { year: yearOf(c), month: monthOf(a), day: Number(b) };
  if (/^Y[nM]n?$/.test(shape)) return { year: Number(a), month: Number(b) || monthOf(b), day: Number(c ?? 1) };
  return /^[nM]Y$/.test(shape) ? { year: Number(b), month: Number(a) || monthOf(a), day: 1 } : undefined;
}

/** A `Date` is read in UTC, which is how spreadsheet readers give a cell's date. */
export function readDate(cell: unknown): WrittenDate | undefined {
  if (cell instanceof Date) return fromTime(cell.getTime());
  if (typeof cell === "number") return fromNumber(cell);
  return typeof cell === "string" && cell.length <= 80 ? fromText(cell) : undefined;
}

/** Days since 1970, or undefined for a date that is not in the calendar between 1900 and 2199. */
export function dayNumber(year: number, month: number, day: number): number | undefined {
  const time = Date.UTC(year, month - 1, day);
  const real = year >= 1900 && year < 2200 && month >= 1 && month <= 12 && new Date(time).getUTCDate() === day;
  return real ? time / DAY_MS : undefined;
}

export function monthName(day: number): string {
  const { year, month } = fromTime(day * DAY_MS);
  return `${ENGLISH[month - 1].slice(0, 3).replace(/^./, (first) => first.toUpperCase())} ${year}`;
}

export const dayName = (day: number): string => `${fromTime(day * DAY_MS).day} ${monthName(day)}`;

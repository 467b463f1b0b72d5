export const INK = "#1f2933";
export const MUTED = "#5f6b7a";
export const RULE = "#e1e5ea";
export const ACCENT = "#2f6db5";
export const FAINT = "#c5cbd3";

export const FONTS = "'Report Urdu', system-ui, 'Segoe UI', Roboto, 'Liberation Sans', Arial, sans-serif";

// Orange and teal stay apart for readers who confuse red with green.
const POLARITIES = new Map([
  ["negative", "#cf5430"],
  ["neutral", "#98a2b0"],
  ["positive", "#12847a"],
]);
const OTHERS = [
  ACCENT,
  "#e69f00",
  "#8e5bb5",
  "#5aa43c",
  "#d4699f",
  "#56b4e9",
  "#8c5a3c",
  "#b8b42d",
  "#243b6b",
  "#e8897a",
];

/** How many series one chart can tell apart. */
export const MAX_SERIES = OTHERS.length;

export function colorsFor(names: readonly string[]): string[] {
  let next = 0;
  return names.map((name) => POLARITIES.get(name.toLowerCase()) ?? OTHERS[next++ % OTHERS.length]);
}

export const isNegative = (label: string): boolean => label.toLowerCase() === "negative";

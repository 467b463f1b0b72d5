import type { Row } from "../tables/cells.js";
import { splitLines } from "../tables/source.js";
import type { Grid } from "./grid.js";

async function* rowsOf(name: string, texts: AsyncIterable<string>, row: (line: string) => Row): AsyncGenerator<Row[]> {
  for await (const lines of splitLines(name, texts)) yield lines.map(row);
}

export function linesGrid(name: string, texts: AsyncIterable<string>): Grid {
  return { format: "lines", keys: ["text"], batches: rowsOf(name, texts, (line) => [line]) };
}

export const FASTTEXT_LABEL = /(?<!\S)__label__(\S+)\s?/g;

function fastTextRow(line: string): Row {
  if (line.trim() === "") return [];
  const labels = Array.from(line.matchAll(FASTTEXT_LABEL), (match) => match[1]);
  return [line.replace(FASTTEXT_LABEL, "").trim(), labels.join("|")];
}

export function fastTextGrid(name: string, texts: AsyncIterable<string>): Grid {
  return { format: "fasttext", keys: ["text", "label"], batches: rowsOf(name, texts, fastTextRow) };
}

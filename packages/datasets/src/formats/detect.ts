// Tells a source's format from its content, and opens it as grids.
import { InputError } from "@urdu-sa/core";
import { shown } from "../tables/cells.js";
import { LIMITS } from "../tables/limits.js";
import type { InputFormat } from "../tables/options.js";
import { type Source, decode, peek, peekSignature, totalLength } from "../tables/source.js";
import { type GridOptions, HEAD_CHARACTERS, HEAD_LINES, asksForTable, namesColumns } from "./clues.js";
import type { Grid } from "./grid.js";
import { FASTTEXT_LABEL, fastTextGrid, linesGrid } from "./lines.js";

/** An object, or a list of objects, lists or strings. A text such as "[sticker] wah" is neither. */
const JSON_START = /^\s*(\{\s*["}]|\[\s*(\{\s*["}]|\[\s*["\d]|"(\\.|[^"\\])*"\s*[,\]]|\]\s*$))/;

async function formatOf(source: Source, lines: readonly string[], options: GridOptions): Promise<InputFormat> {
  const [first] = lines;
  if (JSON_START.test(lines.join("\n")) || /\.(json|jsonl|ndjson)$/i.test(source.name)) {
    const { isRecord } = await import("./json.js");
    // The first line may be longer than the part that has been read.
    const named = /\.(jsonl|ndjson)$/i.test(source.name) && /^\s*\{\s*"/.test(first);
    return named || isRecord(first, lines.length > 1) ? "jsonl" : "json";
  }
  if (first.search(FASTTEXT_LABEL) >= 0) return "fasttext";
  return source.size !== undefined || asksForTable(options) || namesColumns(first, options) ? "csv" : "lines";
}

/** Only the start of a second line tells JSON Lines from JSON, however long the first is. */
const inFirstRecord = (parts: readonly string[]): boolean =>
  /^\s*\{/.test(parts[0]) && totalLength(parts) <= LIMITS.rowCharacters && !/\S[\r\n]+\S/.test(parts.join(""));

export async function openGrids(source: Source, options: GridOptions): Promise<Grid[]> {
  const { name, size } = source;
  const { signature, all: bytes } = await peekSignature(source.open());
  if (options.format === "xlsx" || signature.startsWith("PK\x03\x04")) {
    const { workbookGrids } = await import("./xlsx/workbook.js");
    return workbookGrids(name, bytes, options.sheet);
  }

  // A pipe is judged by its first line where that is enough, so that its answers need not wait.
  const live = size === undefined && !options.labelled;
  const { head, all: texts } = await peek(decode(name, bytes, options.encoding), (parts) => {
    if (totalLength(parts) >= HEAD_CHARACTERS) return !inFirstRecord(parts);
    const line = live ? /^.*(?=[\r\n])/.exec(parts.join(""))?.[0] : undefined;
    if (line === undefined || /^\s*[[{]\s*$/.test(line)) return false;
    const plain = options.format ? options.format !== "csv" : !asksForTable(options);
    return plain || line[0] === "{" || namesColumns(line, options);
  });
  const start = head.join("");
  const lines = start.split(/[\r\n]+/, HEAD_LINES).filter((line) => line.trim() !== "");
  if (size !== undefined && options.format !== "lines" && /^```\w*$/.test(lines[0])) {
    throw new InputError(`${name} starts with the code fence ${shown(lines[0])}. Remove its first and last lines.`);
  }
  const format = options.format ?? (lines.length > 0 ? await formatOf(source, lines, options) : "lines");
  if (format === "lines") return [linesGrid(name, texts)];
  if (format === "fasttext") return [fastTextGrid(name, texts)];
  if (format === "csv") return [await (await import("./dialect.js")).delimitedGrid(source, start, texts, options)];
  const { jsonGrid, jsonLinesGrid } = await import("./json.js");
  if (format === "json") return [await jsonGrid(name, texts)];
  return [
    await jsonLinesGrid(name, texts, size === undefined ? undefined : decode(name, source.open(), options.encoding)),
  ];
}

// A workbook of one sheet, streamed. Texts are inline strings, which a spreadsheet never runs.
import { InputError } from "@urdu-sa/core";
import { ZipWriter } from "@zip.js/zip.js";
import { type Cell, type Row, cellText } from "../../tables/cells.js";
import { LIMITS, withCommas } from "../../tables/limits.js";
import type { OutputBatch } from "../write.js";
import { MOST_SHEET_ROWS } from "./sheet.js";

const LONGEST_CELL = 32_767;
const MOST_DIGITS = 15;
const WHOLE_NUMBER_FORMAT = 1;
const FIRST_CUSTOM_FORMAT = 164;
const HEADER_STYLE = 1;

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINK_TYPES = `${SCHEMAS}/officeDocument/2006/relationships`;

const escapeXml = (text: string): string => text.replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Spells out what XML cannot hold, and an underscore that would read as such a spelling. */
const escapeText = (text: string): string =>
  escapeXml(text).replace(
    /_(?=x[\da-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );

const columnLetters = (at: number): string =>
  (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));

/** The style of each number format met so far. */
type Styles = Map<string | number, number>;

function numberIn(cell: Cell): { number: number; format?: string | number } | undefined {
  if (typeof cell === "object" && cell.number !== undefined) return { number: cell.number, format: cell.format };
  if (typeof cell !== "number" || !Number.isFinite(cell)) return undefined;
  const digits = Number.isInteger(cell) ? String(Math.abs(cell)).length : 0;
  // Excel rounds a longer id, and shows one of 12 digits with an exponent unless told otherwise.
  return digits > MOST_DIGITS ? undefined : { number: cell, format: digits > 11 ? WHOLE_NUMBER_FORMAT : undefined };
}

function cellXml(cell: Cell, reference: string, styles: Styles, textStyle: string): string {
  const numeric = numberIn(cell);
  if (numeric) {
    const { number, format } = numeric;
    if (format !== undefined && !styles.has(format)) styles.set(format, HEADER_STYLE + 1 + styles.size);
    return `<c r="${reference}"${format === undefined ? "" : ` s="${styles.get(format)}"`}><v>${number}</v></c>`;
  }
  if (typeof cell === "object" && (cell.json === "true" || cell.json === "false")) {
    return `<c r="${reference}" t="b"><v>${Number(cell.json === "true")}</v></c>`;
  }
  const text = cellText(cell);
  if (text.length > LONGEST_CELL) {
    throw new InputError(
      `Cell ${reference} has ${withCommas(text.length)} characters, but Excel allows ${withCommas(LONGEST_CELL)}. Write CSV instead.`,
    );
  }
  return (
    text && `<c r="${reference}"${textStyle} t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`
  );
}

function widthsXml({ columns, rows }: OutputBatch): string {
  const widths = columns.map((name, at) => {
    const longest = rows.reduce((most, row) => Math.max(most, cellText(row[at]).length), name.length);
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(70, Math.max(12, longest + 3))}" customWidth="1"/>`;
  });
  return `<cols>${widths.join("")}</cols>`;
}

async function* sheetXml(batches: AsyncIterable<OutputBatch>, styles: Styles): AsyncGenerator<string> {
  const frozenHeader = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `${PROLOG}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${frozenHeader}</sheetView></sheetViews>`;
  let count = 0;
  for await (const batch of batches) {
    if (count + batch.rows.length > MOST_SHEET_ROWS || batch.columns.length > LIMITS.columns) {
      const most = `${withCommas(MOST_SHEET_ROWS)} rows and ${withCommas(LIMITS.columns)} columns`;
      throw new InputError(`A sheet holds at most ${most}. Write CSV instead.`);
    }
    const letters = batch.columns.map((_, at) => columnLetters(at));
    const rowXml = (row: Readonly<Row>): string => {
      const textStyle = ++count === 1 ? ` s="${HEADER_STYLE}"` : "";
      return `<row r="${count}">${row.map((cell, at) => cellXml(cell, letters[at] + count, styles, textStyle)).join("")}</row>`;
    };
    if (count === 0) yield `${widthsXml(batch)}<sheetData>${rowXml(batch.columns)}`;
    yield batch.rows.map(rowXml).join("");
  }
  yield `${count === 0 ? "<sheetData>" : ""}</sheetData></worksheet>`;
}

function stylesXml(styles: Styles): string {
  const formats = [...styles.keys()];
  const ids = formats.map((format, at) => (typeof format === "number" ? format : FIRST_CUSTOM_FORMAT + at));
  const patterns = formats.map((format, at) =>
    typeof format === "string" ? `<numFmt numFmtId="${ids[at]}" formatCode="${escapeXml(format)}"/>` : "",
  );
  const font = '<sz val="11"/><name val="Calibri"/>';
  const style = (format: number, fontId: number): string =>
    `<xf numFmtId="${format}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  return [
    `<styleSheet ${MAIN}>`,
    patterns.some(Boolean) ? `<numFmts>${patterns.join("")}</numFmts>` : "",
    `<fonts><font>${font}</font><font><b/>${font}</font></fonts>`,
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders><border/></borders><cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs>${style(0, 0)}${style(0, 1)}${ids.map((id) => style(id, 0)).join("")}</cellXfs>`,
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join("");
}

function linksXml(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${LINK_TYPES}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

function fixedParts(sheet: string): Record<string, string> {
  const type = (part: string, kind: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  return {
    "[Content_Types].xml": [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      `${type("workbook", "sheet.main")}${type("worksheets/sheet1", "worksheet")}${type("styles", "styles")}</Types>`,
    ].join(""),
    "_rels/.rels": linksXml({ officeDocument: "xl/workbook.xml" }),
    "xl/_rels/workbook.xml.rels": linksXml({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
    "xl/workbook.xml": [
      `<workbook ${MAIN} xmlns:r="${LINK_TYPES}"><bookViews><workbookView/></bookViews>`,
      `<sheets><sheet name="${escapeText(sheet)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    ].join(""),
  };
}

function streamOf(texts: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const next = await texts.next();
      if (next.done) controller.close();
      else controller.enqueue(encoder.encode(next.value));
    },
    cancel: async () => void (await texts.return(undefined)),
  });
}

export function writeWorkbook(batches: AsyncIterable<OutputBatch>, sheet: string): AsyncIterable<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  // A fixed date makes the same table the same file.
  const zip = new ZipWriter(writable, {
    useWebWorkers: false,
    zip64: false,
    extendedTimestamp: false,
    lastModDate: new Date(2000, 0, 1),
  });
  const add = (path: string, xml: string): Promise<unknown> => zip.add(path, new Blob([PROLOG, xml]).stream());
  const writeParts = async (): Promise<void> => {
    const styles: Styles = new Map();
    for (const [path, xml] of Object.entries(fixedParts(sheet))) await add(path, xml);
    await zip.add("xl/worksheets/sheet1.xml", streamOf(sheetXml(batches, styles)));
    await add("xl/styles.xml", stylesXml(styles));
    await zip.close();
  };
  writeParts().catch((error: unknown) => fail(error));
  return readable;
}

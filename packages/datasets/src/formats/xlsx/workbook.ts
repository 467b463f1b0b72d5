import { InputError } from "@urdu-sa/core";
import { isFilled, listed, shown } from "../../tables/cells.js";
import { fold } from "../../tables/column-names.js";
import { type Grid, inBatches } from "../grid.js";
import { type Archive, type Attributes, openArchive } from "./archive.js";
import { type Book, createTextCollector, readSheet } from "./sheet.js";
import { type NumberReader, numberReader, unescapeText } from "./values.js";

interface Link {
  readonly id?: string;
  readonly type: string;
  readonly path: string;
}

interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
}

/** The parts that a part points to. The archive's root is "". */
async function linksOf(archive: Archive, part: string): Promise<Link[]> {
  const links: Link[] = [];
  await archive.scan(part.replace(/[^/]*$/, "_rels/$&.rels"), {
    open(element, { Id, Type = "", Target = "" }) {
      if (element !== "Relationship") return;
      const path = decodeURIComponent(new URL(Target, `file:///${part}`).pathname.slice(1));
      links.push({ id: Id, type: Type.slice(Type.lastIndexOf("/") + 1), path });
    },
  });
  return links;
}

async function readStrings(archive: Archive, path?: string): Promise<string[]> {
  const strings: string[] = [];
  if (!path || !archive.has(path)) return strings;
  const { open, close, take } = createTextCollector();
  await archive.scan(path, {
    open,
    close: (element, text) => (element === "si" ? strings.push(take()) : close(element, text)),
  });
  return strings;
}

async function readStyles(archive: Archive, path: string | undefined, from1904: boolean): Promise<NumberReader[]> {
  const styles: NumberReader[] = [];
  if (!path || !archive.has(path)) return styles;
  const patterns = new Map<number, string | undefined>();
  const readers = new Map<number, NumberReader>();
  let inCellStyles = false;
  await archive.scan(path, {
    open(element, { numFmtId, formatCode }) {
      const id = Number(numFmtId ?? 0);
      if (element === "cellXfs") inCellStyles = true;
      else if (element === "numFmt") patterns.set(id, formatCode);
      else if (element === "xf" && inCellStyles) {
        const reader = readers.get(id) ?? numberReader(patterns.get(id) ?? (id < 164 ? id : 0), from1904);
        readers.set(id, reader);
        styles.push(reader);
      }
    },
    close(element) {
      if (element === "cellXfs") inCellStyles = false;
    },
  });
  return styles;
}

async function openBook(name: string, archive: Archive): Promise<{ book: Book; sheets: Sheet[] }> {
  const roots = archive.has("_rels/.rels") ? await linksOf(archive, "") : [];
  const main = roots.find((link) => link.type === "officeDocument")?.path;
  if (!main?.endsWith("workbook.xml")) {
    throw new InputError(`${name} is a zip archive but not an .xlsx workbook. Unpack it, or save it as .xlsx.`);
  }
  const links = await linksOf(archive, main);
  const sheets: Sheet[] = [];
  let from1904 = false;
  const addSheet = (attributes: Attributes): void => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    const path = links.find((link) => link.id === id && link.type === "worksheet")?.path;
    const hidden = /hidden/i.test(attributes.state ?? "");
    if (path) sheets.push({ name: unescapeText(attributes.name ?? ""), path, hidden });
  };
  await archive.scan(main, {
    open(element, attributes) {
      if (element === "sheet") addSheet(attributes);
      if (element === "workbookPr") from1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
    },
  });
  const pathOf = (type: string): string | undefined => links.find((link) => link.type === type)?.path;
  const strings = await readStrings(archive, pathOf("sharedStrings"));
  const styles = await readStyles(archive, pathOf("styles"), from1904);
  return { book: { name, archive, strings, styles, cells: 0 }, sheets };
}

/** The named sheet, "all" the visible ones that have data, or the only such sheet. */
export async function workbookGrids(name: string, bytes: AsyncIterable<Uint8Array>, wanted?: string): Promise<Grid[]> {
  const { book, sheets } = await openBook(name, await openArchive(name, bytes));
  const named = sheets.filter((sheet) => wanted !== undefined && fold(sheet.name) === fold(wanted));
  if (wanted !== undefined && wanted !== "all" && named.length === 0) {
    const names = listed(sheets.map((sheet) => shown(sheet.name)));
    throw new InputError(`${name} has no sheet ${shown(wanted)}. It has: ${names}.`);
  }
  const grids: (Grid & { sheet: string })[] = [];
  for (const sheet of wanted === undefined || wanted === "all" ? sheets.filter(({ hidden }) => !hidden) : named) {
    const rows = await readSheet(book, sheet.path);
    if (!rows.some((row) => row.some(isFilled))) continue;
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    grids.push({ format: "xlsx", sheet: sheet.name, width, height: rows.length, batches: inBatches(rows) });
  }
  if (grids.length === 0) throw new InputError(`${name} has no rows${named.length > 0 ? " in that sheet" : ""}.`);
  if (grids.length === 1 || wanted === "all") return grids;
  const names = listed(grids.map((grid) => shown(grid.sheet)));
  throw new InputError(`${name} has several sheets with data: ${names}. Choose with --sheet NAME or --sheet all.`);
}

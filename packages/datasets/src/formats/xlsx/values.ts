// How a workbook spells its values: ECMA-376 part 1, sections 18.8.30 (number formats) and 22.9.2.19 (escapes).
import { format as display, getFormatFromId, getFormatInfo } from "numfmt";
import { type Cell, numberCell } from "../../tables/cells.js";

export const unescapeText = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const DAYS_FROM_1900_TO_1904 = 1462;
const LENIENT = { throws: false, nbsp: false };

export type NumberReader = (source: string) => Cell;

export const plainNumber: NumberReader = (source) => {
  if (/^-?[1-9]\d*$/.test(source)) return numberCell(source);
  return source.trim() !== "" && Number.isFinite(Number(source)) ? Number(source) : source;
};

/**
 * Reads numbers of one format. As text, a date is ISO, a mask such as 00000 keeps its zeros, and any other number has
 * all its digits, however it was rounded for show.
 */
export function numberReader(format: string | number, from1904: boolean): NumberReader {
  if (format === 0) return plainNumber;
  const pattern = typeof format === "number" ? getFormatFromId(format) : format;
  const { isDate, type } = getFormatInfo(pattern);
  const masked = /^0[-0\\ ()]+$/.test(pattern.replace(/"[^"]*"/g, "0"));
  return (source) => {
    const cell = plainNumber(source);
    if (typeof cell !== "number") return cell;
    if (isDate) {
      const number = from1904 && type !== "time" ? cell + DAYS_FROM_1900_TO_1904 : cell;
      const day = Number.isInteger(number) && type === "date" ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
      const iso = type === "time" && (number < 1 || pattern.includes("[h")) ? "[hh]:mm:ss" : day;
      return { text: number < 0 ? source : display(iso, number, LENIENT), number, format };
    }
    if (masked && Number.isInteger(cell)) return { text: display(pattern, cell, LENIENT), number: cell, format };
    return { text: String(cell), json: String(cell), number: cell, format };
  };
}

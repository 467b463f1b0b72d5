import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { mergeTables, openTables, readRecords, writeTable } from "../../index.js";

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="22"/><xf numFmtId="2"/></cellXfs></styleSheet>`;
const STRINGS = "<sst><si><r><t>اچھا</t></r><r><t xml:space='preserve'> hai</t></r><rPh><t>hint</t></rPh></si></sst>";

async function workbook(sheets: Record<string, string>, properties = "") {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  const parts = {
    "_rels/.rels": `<Relationships>${link("a", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("s", "styles", "styles.xml")}${link("t", "sharedStrings", "/xl/strings.xml")}${names.map((name) => link(name, "worksheet", `${name}.xml`)).join("")}</Relationships>`,
    "xl/workbook.xml": `<workbook>${properties}<sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join("")}</sheets></workbook>`,
    "xl/styles.xml": STYLES,
    "xl/strings.xml": STRINGS,
    ...Object.fromEntries(
      names.map((name) => [`xl/${name}.xml`, `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`]),
    ),
  };
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, xml] of Object.entries(parts)) await zip.add(path, new TextReader(xml));
  return Buffer.from(await zip.close());
}

const row = (...texts: string[]) =>
  `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`;
const VALUES = `<row><c t="s"><v>0</v></c><c s="1"><v>45352</v></c><c s="2"><v>42</v></c><c s="3"><v>45352.75</v></c>
<c s="4"><v>1.2340000000000002E-3</v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>a_x000D_b</v></c>
<c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c r="K2"><v>12345678901234567890</v></c></row>`;
const AS_TEXT = [
  "اچھا hai",
  "2024-03-01",
  "00042",
  "2024-03-01 18:00:00",
  "0.0012340000000000003",
  "2",
  "a\rb",
  "TRUE",
  "#N/A",
  "",
  "12345678901234567890",
];

test("cells are read as their values", async () => {
  expect(await readRecords(await workbook({ a: VALUES }))).toEqual([AS_TEXT]);
});

test("dates and number formats survive a write", async () => {
  const [table] = await openTables(await workbook({ a: row("text") + VALUES }), { header: true });
  const pieces = [];
  for await (const piece of writeTable(table.batches, { format: "xlsx" })) pieces.push(Buffer.from(piece));
  expect((await readRecords(Buffer.concat(pieces)))[1]).toEqual(AS_TEXT);
});

test("a workbook may count days from 1904", async () => {
  const bytes = await workbook({ a: '<row><c s="1"><v>1</v></c></row>' }, '<workbookPr date1904="1"/>');
  expect(await readRecords(bytes)).toEqual([["1904-01-02"]]);
});

test("several sheets with data need a choice", async () => {
  const [north, south] = [row("text") + row("acha"), row("Text") + row("bura")];
  expect((await openTables(await workbook({ empty: "<row><c s='1'/></row>", north })))[0].sheet).toBe("north");
  const bytes = await workbook({ north, south });
  await expect(openTables(bytes)).rejects.toThrow('"north", "south". Choose with --sheet');
  await expect(openTables(bytes, { sheet: "east" })).rejects.toThrow('no sheet "east"');
  expect((await openTables(bytes, { sheet: "South" }))[0].sheet).toBe("south");
  const rows = [];
  for await (const batch of mergeTables(await openTables(bytes, { sheet: "all" })).batches) rows.push(...batch.rows);
  expect(rows).toEqual([
    ["acha", "north"],
    ["bura", "south"],
  ]);
});

/** Rewrites the size that the archive's directory declares for its last part. */
async function declaring(size: number) {
  const bytes = await workbook({ a: row("text").repeat(1000) });
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

test("a workbook that unpacks past the limit is refused, whatever it declares", async () => {
  await expect(readRecords(await declaring(2e9))).rejects.toThrow("limit of 400 MB");
  await expect(readRecords(await declaring(100))).rejects.toThrow("damaged");
});

test("cut, oversized and far-flung content is refused", async () => {
  await expect(readRecords((await workbook({ a: VALUES })).subarray(0, 500))).rejects.toThrow("cut short");
  await expect(readRecords(await workbook({ a: row("x".repeat(1_100_000)) }))).rejects.toThrow("limit of 1,000,000");
  await expect(readRecords(await workbook({ a: '<row r="9999999999"><c><v>1</v></c></row>' }))).rejects.toThrow(
    "outside",
  );
});

import { describe, expect, test } from "vitest";
import { type TableOptions, mergeTables, openTables, readLines, readRecords, cellText } from "../index.js";

const file = (content: string | Uint8Array, name = "a.csv") => ({ name, bytes: Buffer.from(content) });

async function read(inputs: Parameters<typeof openTables>[0], options?: TableOptions) {
  const tables = await openTables(inputs, options);
  const { columns, batches } = mergeTables(tables);
  const [rows, texts]: [string[][], string[]] = [[], []];
  for await (const batch of batches) {
    rows.push(...batch.rows.map((row) => Array.from(row, cellText)));
    texts.push(...batch.texts);
  }
  return { columns, rows, texts, notes: tables.flatMap((table) => table.notes) };
}

/** A pipe that delivers the bytes in pieces of the given size. */
function pipe(content: string, size: number) {
  const bytes = Buffer.from(content);
  async function* open() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return { name: "the pipe", open };
}

const TEXTS = [
  "bohat acha, zabardast phone hai",
  "یہ فون اچھا نہیں ہے",
  'screen 6" ki hai; theek hai',
  "do\nlines hain is mein",
];
const CLEAN = `id,text,label
007,"bohat acha, zabardast phone hai",positive
008,یہ فون اچھا نہیں ہے,negative
009,screen 6" ki hai; theek hai,neutral
010,"do\nlines hain is mein",neutral
`;
const withDelimiter = (delimiter: string) =>
  [
    "id,text,label".replaceAll(",", delimiter),
    ...TEXTS.map((text, at) => [at, `"${text.replace('"', '""')}"`, "neutral"].join(delimiter)),
  ].join("\n");
const BODY = CLEAN.slice(CLEAN.indexOf("\n") + 1);

describe("the same table, saved in another way", () => {
  test.each([
    ["clean", CLEAN],
    ["with a byte-order mark", `\ufeff${CLEAN}`],
    ["as Excel's Unicode Text", Buffer.from(`\ufeff${withDelimiter("\t")}`, "utf16le")],
    ["as big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["with CRLF", CLEAN.replace(/(?<!do)\n/g, "\r\n")],
    ["with CR", CLEAN.replace(/(?<!do)\n/g, "\r")],
    ["with mixed line ends", CLEAN.replace("negative\n", "negative\r\n")],
    ["with semicolons", withDelimiter(";")],
    ["with tabs, though named .csv", withDelimiter("\t")],
    ["with bars", withDelimiter("|")],
    ["with a sep= line", `sep=;\n${withDelimiter(";")}`],
    ["with empty rows", `\n${CLEAN.replace("negative\n", "negative\n\n,,\n  \n")}\n\n`],
    ["with a title", `Comments, March 2024\n\n${CLEAN}`],
    ["with a title that is a column's name", `Comments,,\n${CLEAN}`],
    ["with export details", `Shop:,Lahore\nExported:,2024-03-01\n${CLEAN}`],
    ["with no header", BODY],
    ["with a padded header in capitals", `ID, Text ,LABEL\n${BODY}`],
    ["with Urdu headers", `نمبر,تبصرہ,لیبل\n${BODY}`],
    ["with unknown headers below a title", `Survey\nserial,what did you think of it,verdict\n${BODY}`],
    [
      "as JSON",
      JSON.stringify(
        TEXTS.map((text, id) => ({ id, text })),
        null,
        2,
      ),
    ],
    ["as JSON inside an object", JSON.stringify({ count: 4, data: TEXTS.map((text) => ({ text })) })],
    ["as JSON strings", JSON.stringify(TEXTS)],
    ["as JSON lists", JSON.stringify([["id", "text"], ...TEXTS.map((text, id) => [id, text])])],
    ["as JSON Lines", TEXTS.map((text, id) => JSON.stringify({ id, text })).join("\n\n")],
  ])("%s", async (_, content) => {
    expect((await read(file(content))).texts).toEqual(TEXTS);
  });

  test.each([1, 2, 3, 7])("through a pipe, %i bytes at a time", async (size) => {
    expect((await read(pipe(CLEAN.replace(/(?<!do)\n/g, "\r\n"), size))).rows).toEqual((await read(file(CLEAN))).rows);
  });

  test("in a named encoding", async () => {
    const bytes = Buffer.from("text\n\xc7\x8d\xaa\xc7\n", "latin1");
    await expect(read(file(bytes))).rejects.toThrow(/not utf-8 text.*--encoding/);
    expect((await read(file(bytes), { encoding: "windows-1256" })).texts).toEqual(["اچھا"]);
  });

  test("a replacement character in a valid file is text", async () => {
    expect((await read(file("text\nacha \ufffd hai\n"))).texts).toEqual(["acha \ufffd hai"]);
  });
});

describe("a text is not taken for a header", () => {
  const rest = ["bohat acha phone hai ye", "bilkul bakwas cheez hai yaar", "theek hai guzara ho jata"];

  test.each(["nice review", "good product", "waste of time", "اچھا تبصرہ"])("%s, in a lone column", async (first) => {
    expect((await read(file([first, ...rest].join("\n")))).texts).toEqual([first, ...rest]);
  });

  test.each(["Customer comment", "Product reviews", "گاہک کی رائے"])("but %s is one", async (first) => {
    expect((await read(file([first, ...rest].join("\n")))).texts).toEqual(rest);
  });

  test("beside another column, the reader asks", async () => {
    const content = ["Ali,good product", ...rest.map((text, at) => `${["Sana", "Bilal", "Hina"][at]},${text}`)];
    await expect(read(file(content.join("\n")))).rejects.toThrow(/--header or --no-header/);
  });

  test.each([
    ["a.txt", ["nice,review", ...rest]],
    ["a.txt", [...rest, "good,review", "ok"]],
    ["a.csv", [...rest, "good,review", "ok"]],
  ])("a line with a comma and a name, in %s", async (name, lines) => {
    expect((await read(file(lines.join("\n"), name))).texts).toEqual(lines);
  });

  const below = (label: string) => Array.from({ length: 120 }, (_, at) => `khabar number ${at} hai,${label}`);

  test("a sentence with a rare label", async () => {
    const first = "ye aik bohat ajeeb khabar hai";
    expect((await read(file([`${first},weird`, ...below("world")].join("\n")))).texts[0]).toBe(first);
    await expect(read(file([`${first},mixed`, ...below("pos")].join("\n")))).rejects.toThrow(/--no-header/);
  });

  test("a header with no known name is noted", async () => {
    const { columns, notes } = await read(file(["Roman,Kind", ...below("pos")].join("\n")));
    expect(columns).toEqual(["Roman", "Kind"]);
    expect(notes.join()).toMatch(/row 1 was taken for the header.*--no-header/);
  });
});

describe("what a table is read from", () => {
  const { buffer } = new TextEncoder().encode(CLEAN);

  test.each([
    ["a File", new File([CLEAN], "a.csv")],
    ["a Blob", new Blob([CLEAN])],
    ["an ArrayBuffer", buffer],
    ["a named ArrayBuffer", { name: "a.csv", bytes: buffer }],
  ])("%s", async (_, input) => {
    expect((await read(input)).texts).toEqual(TEXTS);
  });

  test.each(["a.csv", null, {}, { name: "a.csv", bytes: CLEAN }])("%j is refused", async (input) => {
    await expect(read(input)).rejects.toThrow(/read from bytes.*fileSource/);
  });
});

describe("one text a line", () => {
  test.each([
    ["PK\x03\x04\xff", /a workbook/],
    ["\x1f\x8b\x08\x00", /gzip/],
  ])("%j is named for what it is", async (start, message) => {
    await expect(readLines(file(Buffer.from(start, "latin1"))).next()).rejects.toThrow(message);
  });

  const lines = ["acha hai, magar mehnga hai", '"best" phone, bohat acha', "", "[sticker] bura hai, bilkul"];

  test.each([file(lines.join("\n"), "a.txt"), pipe(lines.join("\r\n"), 1)])(
    "keeps commas, quotes and blanks: $name",
    async (source) => {
      expect((await read(source)).texts).toEqual(lines);
    },
  );

  test.each([
    ["a.txt", ["qeemat 1,500", "qeemat 2,500", "sirf 3,000"]],
    ["a.txt", ["bhai, acha hai", "bhai, bura hai", "bhai, theek hai"]],
    ["a.csv", ["wah, kya hi achi cheez hai", "uff, bilkul bekar cheez hai"]],
  ])("a comma in every line of %s does not make a table", async (name, texts) => {
    expect((await read(file(texts.join("\n"), name))).texts).toEqual(texts);
  });

  test("commas in every text do not hide the delimiter", async () => {
    const content = "acha, sasta, behtareen;pos\nbura, mehnga, bekar;neg\n";
    expect((await read(file(content))).texts).toEqual(["acha, sasta, behtareen", "bura, mehnga, bekar"]);
  });

  test("a lone column keeps unquoted commas", async () => {
    expect((await read(file('text\nacha, sasta\n"bura, mehnga"\ntheek, bas\n'))).texts).toEqual([
      "acha, sasta",
      "bura, mehnga",
      "theek, bas",
    ]);
  });

  test("a text that equals a header's name does not hide the texts above it", async () => {
    const texts = ["bohat acha hai", "", "comment", "bura hai"];
    expect((await read(file(texts.join("\n"), "a.txt"))).texts).toEqual(texts);
    const rows = "acha hai yeh,positive\nbura hai yeh,negative\n\nreview,neutral\ntheek hai yeh,neutral\n";
    expect((await read(file(rows))).texts).toHaveLength(4);
    expect(
      (await read(file("acha hai ji,5,Ali\ntime,3,user\nbura hai ji,1,Sara\n"), { textColumn: 1 })).texts,
    ).toHaveLength(3);
  });

  test("readLines answers a line before the next arrives", async () => {
    async function* open() {
      yield Buffer.from("a\n");
      await new Promise(() => undefined);
    }
    expect((await readLines({ name: "the pipe", open }).next()).value).toEqual(["a"]);
  });
});

describe("the text column", () => {
  test.each([
    [
      "review_id,product,review_text\n1,Dawlance fridge large size,acha\n2,Haier split AC one ton,bura",
      ["acha", "bura"],
    ],
    [
      "date,item,said\n2024-01-01,Fan,yeh bohat acha chalta hai\n2024-01-02,Iron,do din mein kharab ho gaya",
      ["yeh bohat acha chalta hai", "do din mein kharab ho gaya"],
    ],
    ["review,body\n5,acha hai\n1,bura hai", ["acha hai", "bura hai"]],
  ])("is found when plain", async (content, texts) => {
    expect((await read(file(content))).texts).toEqual(texts);
  });

  const two = "id,pros,cons\n1,bohat acha chalta hai,awaz bohat karta hai\n";

  test("is asked for when two are plausible", async () => {
    await expect(read(file(two))).rejects.toThrow('2 "pros", 3 "cons". Choose with --text-column');
  });

  test("may be several, by name or number", async () => {
    expect((await read(file(two), { textColumn: ["PROS", 3] })).texts).toEqual([
      "bohat acha chalta hai\nawaz bohat karta hai",
    ]);
  });
});

describe("refusals name the cause", () => {
  const many = "5,theek hai,neutral\n".repeat(150_000);
  test.each([
    [`id,text,label\n1,"never closed,positive\n2,bura,negative\n`, /Row 2 .* never closed/],
    [`id,text,label\n1,"never closed,positive\n${many}`, /Row 2 .* opens a quote/],
    [`id,text,label\n1,"open,positive\n2,"bura, hai",negative\n`, /Row 2 .* not closed.*--no-quotes/],
    [`${CLEAN}011,acha, sasta,positive\n`, /Row 6 .* 4 fields, but the table has 3/],
    [`id,text\n1,${"x".repeat(1_000_001)}\n`, /Row 2 .* limit of 1,000,000/],
    ["id,text\n1,??? ???? ??\n2,?? ????? ???\n3,ok hai\n", /mostly "\?\?\?\?".*CSV UTF-8/],
    [Buffer.from(CLEAN, "utf16le"), /--encoding/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xls/],
    ['{"text":"a"}\n{"text":"b",}\n', /Line 2 .* not valid JSON/],
    ['{"text":{"0":"acha hai","1":"bura hai"}}', /lists or objects/],
    [`[{"text":${"[".repeat(50_000)}`, /nests deeper/],
    ["aa,bb\ncc,dd\n", /--header or --no-header/],
  ])("case %#", async (content, message) => {
    await expect(read(file(content))).rejects.toThrow(message);
  });

  test("a missing column", async () => {
    await expect(read(file(CLEAN), { textColumn: "body" })).rejects.toThrow(
      'no column "body". It has: 1 "id", 2 "text"',
    );
  });
});

test("quotes can be turned off", async () => {
  expect((await read(file('text\tlabel\n"Best" phone\tpos\n'), { quotes: false })).texts).toEqual(['"Best" phone']);
});

test("a key that only a late record has is a column", async () => {
  const content = `${'{"text":"acha hai"}\n'.repeat(5000)}{"text":"bura","__proto__":1}\n`;
  const { columns, rows } = await read(file(content, "a.json"));
  expect([columns, rows.at(-1)]).toEqual([
    ["text", "__proto__"],
    ["bura", "1"],
  ]);
});

test("several files are stacked by column name", async () => {
  const { columns, rows } = await read([file("id,text\n1,acha\n"), file("Text;file\nbura;x\n", "b.csv")]);
  expect(columns).toEqual(["id", "text", "file", "file_2"]);
  expect(rows).toEqual([
    ["1", "acha", "", "a.csv"],
    ["", "bura", "x", "b.csv"],
  ]);
});

test("readRecords gives every row as it stands", async () => {
  expect(await readRecords(Buffer.from("label\r\n2\r\n1\r\n"))).toEqual([["label"], ["2"], ["1"]]);
});

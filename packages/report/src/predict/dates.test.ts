import { expect, test } from "vitest";
import { createTimeline } from "./timeline.js";

function read(cells) {
  const timeline = createTimeline();
  for (const cell of cells) timeline.add(cell, [0]);
  return timeline.read();
}

test.each([
  ...[
    "2024-03-05",
    "2024/3/5",
    "2024-03-05T23:30:00-08:00",
    "2024-03-05 01:02:03.456Z",
    "2024-03-05 10:00:00+05",
    "2024-Mar-05",
  ],
  ...[
    "05/03/2024",
    "5/3/24",
    "5-3-2024 2:15 PM",
    " 05.03.2024 14:15 ",
    "05/03/2024, 14:15:00",
    "۰۵/۰۳/۲۰۲۴",
    "\u200e05/03/2024",
  ],
  ...[
    "5-Mar-24",
    "05MAR2024",
    "5 March 2024",
    "5th of March, 2024",
    "March 5, 2024 at 9:00am",
    "Tuesday, 5 March 2024",
    "5 مارچ 2024ء",
  ],
  ...[
    "Tue Mar 05 20:19:24 +0000 2024",
    "Tue, 05 Mar 2024 10:00:00 GMT",
    "Tue Mar 05 2024 00:00:00 GMT+0500 (Pakistan Standard Time)",
  ],
  ...[45356, 45356.99, "45356", 20240305, "20240305", 1709640000, 1709640000000, new Date("2024-03-05T00:00:00Z")],
])("%s is 5 March 2024", (cell) => expect(read([cell]).range).toEqual(["5 Mar 2024", "5 Mar 2024"]));

test.each(["2024-03", "March 2024", "03/2024"])("%s is the first of its month", (cell) => {
  expect(read([cell]).range[0]).toBe("1 Mar 2024");
});

test.each([
  "",
  null,
  undefined,
  "n/a",
  "31/02/2024",
  "12/25/2024",
  "0/0/2024",
  "5 Marmot 2024",
  "5/3",
  7,
  2024,
  NaN,
  new Date(NaN),
  true,
])("%s is counted as unreadable", (cell) =>
  expect(read([cell, "1/1/2024"])).toMatchObject({ unreadable: 1, range: ["1 Jan 2024", "1 Jan 2024"] }),
);

test("a column that makes sense only month first is read that way throughout", () => {
  const found = read(["3/5/2024", "3/14/2024", "3/20/2024", "3/25/2024", "2024-03-01"]);
  expect(found).toMatchObject({ monthFirst: true, unreadable: 0, range: ["1 Mar 2024", "25 Mar 2024"] });
});

test("periods suit the span, weeks start on Monday, and gaps are kept", () => {
  const { unit, periods } = read(["2024-01-07", "2024-01-08", "2024-01-14", "2024-03-01"]);
  expect(unit).toBe("week");
  expect(periods.slice(0, 3).map(({ name, tally }) => [name, tally.rows])).toEqual([
    ["1 Jan 2024", 1],
    ["8 Jan 2024", 2],
    ["15 Jan 2024", 0],
  ]);
  expect(read(["2023-12-31", "2024-12-01"]).periods).toHaveLength(13);
  expect(read(["2019-12-31", "2024-12-01"]).periods[0].name).toBe("Q4 2019");
});

test("a stray date is counted, and does not squeeze the chart", () => {
  expect(read(["1970-01-01", ...Array(200).fill("2024-01-01")])).toMatchObject({
    unit: "day",
    strays: 1,
    unreadable: 0,
  });
});

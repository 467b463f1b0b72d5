import type { ConfusionMatrix } from "@urdu-sa/metrics";
import { ACCENT, INK } from "../palette.js";
import { count, percent, total } from "../wording.js";
import type { Breakdown } from "./bars.js";
import { type ChartOptions, LABEL, NOTE, draw, rowAxis, widthOf } from "./canvas.js";
import { fitLabel, textWidth } from "./text-width.js";

function heatmap(
  { classes, groups }: Breakdown,
  text: (row: number, column: number) => string,
  width: number,
  titles?: [string, string],
): Promise<string> {
  const { axis, margin } = rowAxis(
    groups.map(({ name }) => name),
    0.8 * width,
  );
  const gutter = titles ? 22 : 0;
  const cell = Math.min(130, (width - margin - gutter) / classes.length);
  const heads = classes.map(({ name }) => fitLabel(name, 110));
  const longest = Math.max(...heads.map(textWidth));
  const upright = longest > cell - 4;
  const headHeight = upright ? longest + 16 : 32;
  const cells = groups.flatMap(({ shares }, row) =>
    shares.map((share, column) => {
      const words = text(row, column);
      const fontSize = Math.min(LABEL.fontSize, Math.floor((LABEL.fontSize * (cell - 4)) / textWidth(words)));
      const label = { show: fontSize >= 7, fontSize, color: share > 0.7 ? "#fff" : INK, formatter: () => words };
      return { value: [column, row, share], label };
    }),
  );
  const title = { nameLocation: "middle", nameTextStyle: NOTE, nameMoveOverlap: false } as const;
  return draw(width, gutter + headHeight + Math.max(34, Math.min(cell, 56)) * groups.length, {
    grid: {
      left: margin + gutter,
      width: cell * classes.length,
      top: gutter + headHeight,
      bottom: 0,
      outerBoundsMode: "none",
    },
    xAxis: {
      ...rowAxis(heads, width).axis,
      ...title,
      name: titles?.[1],
      nameGap: headHeight + 4,
      inverse: false,
      position: "top",
      axisLabel: { ...LABEL, interval: 0, rotate: upright ? 90 : 0, formatter: (at: string) => heads[Number(at)] },
    },
    yAxis: { ...axis, ...title, name: titles?.[0], nameGap: margin + 4 },
    visualMap: { show: false, min: 0, max: 1, inRange: { color: ["#f3f6fa", ACCENT] } },
    series: {
      type: "heatmap",
      silent: true,
      data: cells,
      label: LABEL,
      itemStyle: { borderColor: "#fff", borderWidth: 2 },
    },
  });
}

/** A breakdown as a grid, for shares that need not add up to 1, as with several labels a text. */
export async function shareGridChart(breakdown: Breakdown, options?: ChartOptions): Promise<string> {
  const text = (row: number, column: number): string => percent(breakdown.groups[row].shares[column], 0);
  return heatmap(breakdown, text, widthOf("shareGridChart", options));
}

/** A row for each true class, shaded by the share of that class in each cell. */
export async function confusionChart(
  { labels, counts, unanswered }: ConfusionMatrix,
  options?: ChartOptions,
): Promise<string> {
  const someUnanswered = total(unanswered) > 0;
  const rows = counts.map((row, at) => (someUnanswered ? [...row, unanswered[at]] : row));
  const classes = [...labels, ...(someUnanswered ? ["no answer"] : [])].map((label) => ({ name: String(label) }));
  const groups = rows.map((row, at) => ({ ...classes[at], shares: row.map((cell) => cell / (total(row) || 1)) }));
  const text = (row: number, column: number): string => count(rows[row][column]);
  return heatmap({ classes, groups }, text, widthOf("confusionChart", options), ["True label", "Predicted label"]);
}

import type { Interval } from "@urdu-sa/metrics";
import { percent } from "../wording.js";
import {
  type ChartOptions,
  LABEL,
  type Series,
  draw,
  legendOf,
  rowAxis,
  seriesColors,
  valueAxis,
  widthOf,
} from "./canvas.js";

/** One bar of `sharesChart`, from 0 to 1. */
export interface Share extends Series {
  /** From 0 to 1. */
  readonly share: number;
}

/** Each group's share of each class. */
export interface Breakdown {
  readonly classes: readonly Series[];
  /** Each group's share of each class. */
  readonly groups: readonly { readonly name: string; readonly shares: readonly number[] }[];
}

const ROW = 36;

/** A bar for each class. */
export async function sharesChart(shares: readonly Share[], options?: ChartOptions): Promise<string> {
  const width = widthOf("sharesChart", options);
  const colors = seriesColors(shares);
  const { axis, margin } = rowAxis(
    shares.map(({ name }) => name),
    width,
  );
  return draw(width, ROW * shares.length + 8, {
    grid: { left: margin, right: 56, top: 4, bottom: 4 },
    xAxis: { type: "value", show: false, max: "dataMax" },
    yAxis: axis,
    series: {
      type: "bar",
      silent: true,
      barWidth: 22,
      data: shares.map(({ share }, at) => ({ value: share, itemStyle: { color: colors[at], borderRadius: 3 } })),
      label: { ...LABEL, show: true, position: "right", formatter: ({ value }) => percent(Number(value)) },
    },
  });
}

function isLight(color: string): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 130;
}

/** A bar for each group, divided among the classes. */
export async function breakdownChart({ classes, groups }: Breakdown, options?: ChartOptions): Promise<string> {
  const width = widthOf("breakdownChart", options);
  const colors = seriesColors(classes);
  const { axis, margin } = rowAxis(
    groups.map(({ name }) => name),
    width,
  );
  const { legend, top } = legendOf(classes, width);
  const ifItFits = (share: number): string => (share * (width - margin) >= 32 ? percent(share, 0) : "");
  return draw(width, top + ROW * groups.length, {
    legend,
    grid: { left: margin, right: 2, top, bottom: 0 },
    xAxis: { type: "value", show: false, max: 1 },
    yAxis: axis,
    series: colors.map((color, at) => ({
      type: "bar",
      name: String(at),
      stack: "all",
      silent: true,
      barWidth: 24,
      color,
      data: groups.map(({ shares }) => shares[at]),
      label: {
        ...LABEL,
        show: true,
        color: isLight(color) ? "#111" : "#fff",
        formatter: ({ value }) => ifItFits(Number(value)),
      },
    })),
  });
}

/** A dot for each score, on the line of its interval. */
export async function intervalChart(scores: readonly (Series & Interval)[], options?: ChartOptions): Promise<string> {
  const width = widthOf("intervalChart", options);
  const colors = seriesColors(scores);
  const { axis, margin } = rowAxis(
    scores.map(({ name }) => name),
    width,
  );
  return draw(width, 48 * scores.length + 40, {
    grid: { left: margin + 8, right: 24, top: 8, bottom: 32 },
    xAxis: { ...valueAxis(), scale: true, splitNumber: Math.floor(width / 130) },
    yAxis: axis,
    series: scores.flatMap(({ estimate, low, high }, at) => [
      {
        type: "line",
        silent: true,
        color: colors[at],
        symbol: "none",
        lineStyle: { width: 3, cap: "round" },
        data: [
          [low, at],
          [high, at],
        ],
      },
      {
        type: "scatter",
        silent: true,
        itemStyle: { color: colors[at], opacity: 1 },
        symbolSize: 12,
        data: [[estimate, at]],
        label: { ...LABEL, show: true, position: "top", distance: 3, formatter: () => percent(estimate) },
      },
    ]),
  });
}

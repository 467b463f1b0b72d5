import type { LearningPoint, PrecisionRecallCurve, Reliability, RocCurve } from "@urdu-sa/metrics";
import type { LineSeriesOption } from "echarts";
import { FAINT, MUTED } from "../palette.js";
import { count } from "../wording.js";
import { type ChartOptions, NOTE, type Series, draw, legendOf, seriesColors, valueAxis, widthOf } from "./canvas.js";
import { fitLabel } from "./text-width.js";

/** Each period's share of each class. */
export interface Trend {
  readonly classes: readonly Series[];
  /** In order. A period with no rows leaves a gap. */
  readonly periods: readonly { readonly name: string; readonly rows: number; readonly shares: readonly number[] }[];
}

/** One system's line in `learningCurveChart`. */
export interface LearningCurve extends Series {
  readonly points: readonly LearningPoint[];
}

type Point = [x: number, y: number];

const STEPS = 300;

const compact = (value: number): string =>
  value.toLocaleString("en-US", { notation: "compact", maximumFractionDigits: 1 });

const line = (at: number, color: string, data: LineSeriesOption["data"], dots: boolean): LineSeriesOption => ({
  type: "line",
  name: String(at),
  silent: true,
  clip: false,
  color,
  data,
  symbol: dots ? "circle" : "none",
  symbolSize: 6,
  showAllSymbol: true,
  lineStyle: { width: 2 },
});

/** Drops the points that would fall within a pixel or two of the one before. */
function thin(points: readonly Point[]): Point[] {
  const cell = (at: number): string | undefined => points[at]?.map((value) => Math.floor(value * STEPS)).join();
  return points.filter((_, at) => at === points.length - 1 || cell(at) !== cell(at - 1));
}

function unitSquare(
  curves: readonly (Series & { points: readonly Point[] })[],
  [xName, yName]: [string, string],
  width: number,
  { diagonal = true, dots = false } = {},
): Promise<string> {
  const colors = seriesColors(curves);
  const { legend, top } = legendOf(curves, width);
  const guide = {
    ...line(
      -1,
      MUTED,
      [
        [0, 0],
        [1, 1],
      ],
      false,
    ),
    lineStyle: { width: 1, type: "dashed" },
  } as const;
  return draw(width, top + Math.min(width - 80, 340) + 48, {
    legend,
    grid: { left: 62, right: 20, top, bottom: 48 },
    xAxis: { ...valueAxis(xName), min: 0, max: 1, interval: 0.25 },
    yAxis: { ...valueAxis(yName, 46), min: 0, max: 1, interval: 0.25 },
    series: [...(diagonal ? [guide] : []), ...curves.map(({ points }, at) => line(at, colors[at], thin(points), dots))],
  });
}

function withArea(curves: readonly Series[], areas: readonly number[]): Series[] {
  const colors = seriesColors(curves);
  return curves.map(({ name }, at) => ({ name: `${name} (${areas[at].toFixed(2)})`, color: colors[at] }));
}

/** A curve for each class, with its area in the legend. */
export async function rocChart(curves: readonly (Series & RocCurve)[], options?: ChartOptions): Promise<string> {
  const lines = withArea(
    curves,
    curves.map(({ area }) => area),
  ).map((named, at) => ({
    ...named,
    points: curves[at].points.map((point): Point => [point.falsePositiveRate, point.truePositiveRate]),
  }));
  return unitSquare(lines, ["False positive rate", "True positive rate"], widthOf("rocChart", options));
}

/** A curve for each class, with its average precision in the legend. */
export async function precisionRecallChart(
  curves: readonly (Series & PrecisionRecallCurve)[],
  options?: ChartOptions,
): Promise<string> {
  const lines = withArea(
    curves,
    curves.map(({ averagePrecision }) => averagePrecision),
  ).map((named, at) => ({
    ...named,
    points: curves[at].points.map(({ recall, precision }): Point => [recall, precision]),
  }));
  return unitSquare(lines, ["Recall", "Precision"], widthOf("precisionRecallChart", options), { diagonal: false });
}

/** Accuracy against confidence, as SVG. */
export async function reliabilityChart({ bins }: Reliability, options?: ChartOptions): Promise<string> {
  const points = bins.map(({ confidence, accuracy }): Point => [confidence, accuracy]);
  const curves = [{ name: "answers, grouped by confidence", points }];
  return unitSquare(curves, ["Confidence", "Share that came true"], widthOf("reliabilityChart", options), {
    dots: true,
  });
}

/** Each system's score against its training rows, as SVG. */
export async function learningCurveChart(curves: readonly LearningCurve[], options?: ChartOptions): Promise<string> {
  const width = widthOf("learningCurveChart", options);
  const colors = seriesColors(curves);
  const { legend, top } = legendOf(curves, width);
  const dataOf = ({ points }: LearningCurve): Point[] =>
    points.map(({ rows, mean }): Point => [rows, mean]).sort(([a], [b]) => a - b);
  return draw(width, top + 310, {
    legend,
    grid: { left: 62, right: 24, top, bottom: 48 },
    xAxis: {
      ...valueAxis("Training rows"),
      minInterval: 1,
      axisLabel: { ...NOTE, hideOverlap: true, formatter: count },
    },
    yAxis: { ...valueAxis("Held-out score", 46), scale: true },
    series: curves.map((curve, at) => line(at, colors[at], dataOf(curve), true)),
  });
}

/** Each class's share by period, above the number of rows in each period. */
export async function trendChart({ classes, periods }: Trend, options?: ChartOptions): Promise<string> {
  const width = widthOf("trendChart", options);
  const { legend, top } = legendOf(classes, width);
  const sides = { left: 62, right: 20 };
  const time = {
    type: "category",
    data: periods.map((_, at) => String(at)),
    axisLine: { lineStyle: { color: FAINT } },
  } as const;
  const shares = seriesColors(classes).map((color, at) => ({
    ...line(
      at,
      color,
      periods.map(({ rows, shares }) => (rows > 0 ? shares[at] : null)),
      true,
    ),
    symbolSize: Math.min(6, Math.max(3, width / periods.length / 3)),
  }));
  const interval = Math.ceil((100 * periods.length) / (width - sides.left - sides.right)) - 1;
  return draw(width, top + 350, {
    legend,
    grid: [
      { ...sides, top, height: 230 },
      { ...sides, top: top + 256, height: 60 },
    ],
    xAxis: [
      { ...time, axisLabel: { show: false } },
      {
        ...time,
        gridIndex: 1,
        axisTick: { show: true, alignWithLabel: true },
        axisLabel: { ...NOTE, interval, formatter: (at: string) => fitLabel(periods[Number(at)].name, 90) },
      },
    ],
    yAxis: [
      { ...valueAxis("Share", 46), min: 0 },
      {
        ...valueAxis("Rows", 46),
        gridIndex: 1,
        splitNumber: 2,
        minInterval: 1,
        axisLabel: { ...NOTE, hideOverlap: true, formatter: compact },
      },
    ],
    series: [
      ...shares,
      {
        type: "bar",
        silent: true,
        xAxisIndex: 1,
        yAxisIndex: 1,
        color: FAINT,
        barMaxWidth: 40,
        data: periods.map(({ rows }) => rows),
      },
    ],
  });
}

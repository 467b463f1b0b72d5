// What every chart shares. ECharts is given positions, never names: users' strings reach it only through formatter
// functions, so it cannot take one for a template or a key.
import { wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import type { EChartsOption, LegendComponentOption } from "echarts";
import * as v from "valibot";
import { FONTS, INK, MUTED, RULE, colorsFor } from "../palette.js";
import { FONT_SIZE, fitLabel, textWidth } from "./text-width.js";

/** The options that every chart takes. */
export interface ChartOptions {
  /** In pixels: 640 when left out. The height follows from the data. */
  readonly width?: number;
}

/** A named line or bar. Its `color` is written `#rrggbb`. */
export interface Series {
  readonly name: string;
  readonly color?: string;
}

export const LABEL = { color: INK, fontSize: FONT_SIZE, fontFamily: FONTS };
export const NOTE = { ...LABEL, color: MUTED };

export function widthOf(owner: string, options?: ChartOptions): number {
  return parseOptions(owner, v.strictObject({ width: v.optional(wholeNumber(240, 4000), 640) }), options).width;
}

export function seriesColors(series: readonly Series[]): string[] {
  const usual = colorsFor(series.map(({ name }) => name));
  // ECharts writes attributes unescaped.
  const color = v.optional(
    v.pipe(
      v.string(),
      v.check((text) => /^#[\da-f]{6}$/i.test(text), "must look like #2f6db5"),
    ),
  );
  return series.map((one, at) => parseOptions("chart", v.object({ color }), one).color ?? usual[at]);
}

const wholePercent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

export const valueAxis = (name?: string, nameGap = 28) =>
  ({
    type: "value",
    name,
    nameGap,
    nameLocation: "middle",
    nameTextStyle: NOTE,
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: RULE } },
    axisLabel: { ...NOTE, hideOverlap: true, formatter: wholePercent },
  }) as const;

/** An axis of rows that run downwards, and the margin that their names need. */
export function rowAxis(names: readonly string[], width: number): { axis: object; margin: number } {
  const shown = names.map((name) => fitLabel(name, Math.min(240, 0.36 * width)));
  const axis = {
    type: "category",
    inverse: true,
    data: names.map((_, at) => String(at)),
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { ...LABEL, interval: 0, formatter: (at: string) => shown[Number(at)] },
  };
  return { axis, margin: Math.max(0, ...shown.map(textWidth)) + 16 };
}

/** A legend at the top for series named by their positions, and the height that it takes. */
export function legendOf(series: readonly Series[], width: number): { legend: LegendComponentOption; top: number } {
  const shown = series.map(({ name }) => fitLabel(name, width - 40));
  let lines = 1;
  let used = 0;
  for (const name of shown) {
    const size = textWidth(name) + 17;
    if (used + size > width) [lines, used] = [lines + 1, 0];
    used += size + 20;
  }
  const legend = {
    data: series.map((_, at) => String(at)),
    formatter: (at: string) => shown[Number(at)],
    textStyle: LABEL,
    icon: "roundRect",
    ...{ left: 0, top: 6, width, padding: 0, itemWidth: 12, itemHeight: 12, itemGap: 20 },
  };
  return { legend, top: 33 * lines + 10 };
}

export async function draw(width: number, height: number, option: EChartsOption): Promise<string> {
  const { init } = await import("./echarts.js");
  const chart = init(null, null, { renderer: "svg", ssr: true, width, height });
  try {
    chart.setOption({ animation: false, progressive: 0, backgroundColor: "#fff", ...option });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}

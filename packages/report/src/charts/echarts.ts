// The parts of ECharts that the charts use. Imported when the first chart is drawn.
import { BarChart, HeatmapChart, LineChart, ScatterChart } from "echarts/charts";
import { GridComponent, LegendPlainComponent, VisualMapContinuousComponent } from "echarts/components";
import { init, setPlatformAPI, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { textWidth } from "./text-width.js";

use([
  BarChart,
  HeatmapChart,
  LineChart,
  ScatterChart,
  GridComponent,
  LegendPlainComponent,
  VisualMapContinuousComponent,
  SVGRenderer,
]);
setPlatformAPI({ measureText: (text) => ({ width: textWidth(text ?? "") }) });

export { init };

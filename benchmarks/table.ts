/** Prints rows as a Markdown table, headed by their keys. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const format = (cell: string | number = ""): string =>
    typeof cell === "string" ? cell : cell.toLocaleString("en", { maximumFractionDigits: cell >= 1000 ? 0 : 3 });
  const cells = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((name) => format(row[name])))];
  const widths = columns.map((_, at) => Math.max(...cells.map((line) => line[at].length)));
  const lines = cells.map((line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
export const percent = (share: number): string => (100 * share).toFixed(1);
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

// Stacks files and sheets into one table, matching their columns by name.
import type { Row } from "./cells.js";
import { columnKey } from "./column-names.js";
import { type Table, textIn } from "./table.js";

/** The next rows of merged tables, with their texts. */
export interface TextBatch {
  readonly columns: readonly string[];
  readonly rows: Row[];
  /** Each row's text. */
  readonly texts: readonly string[];
}

/** The names as they are, or all with the first suffix (`_2`, `_3`, …) that leaves every existing column alone. */
export function freshColumnNames(names: readonly string[], existing: readonly string[]): string[] {
  const taken = new Set(existing.map(columnKey));
  for (let copy = 1; ; copy++) {
    const fresh = names.map((name) => (copy === 1 ? name : `${name}_${copy}`));
    if (!fresh.some((name) => taken.has(columnKey(name)))) return fresh;
  }
}

/** With several files or sheets, a `file` or `sheet` column says where each row came from. */
export function mergeTables(tables: readonly Table[]): {
  columns: readonly string[];
  batches: AsyncIterable<TextBatch>;
} {
  const columns: string[] = [];
  const places = new Map<string, number>();
  const placesOf = (names: readonly string[]): number[] => {
    const copies = new Map<string, number>();
    return names.map((name) => {
      const copy = (copies.get(columnKey(name)) ?? 0) + 1;
      copies.set(columnKey(name), copy);
      const key = `${copy} ${columnKey(name)}`;
      const place = places.get(key) ?? columns.push(name) - 1;
      places.set(key, place);
      return place;
    });
  };
  for (const table of tables) placesOf(table.columns);
  const origins = (["file", "sheet"] as const)
    .filter((origin) =>
      tables.some((table) => (origin === "file" ? table.file !== tables[0].file : table.name !== table.file)),
    )
    .map((origin) => ({ origin, place: columns.push(...freshColumnNames([origin], columns)) - 1 }));

  async function* batches(): AsyncGenerator<TextBatch> {
    for (const table of tables) {
      for await (const batch of table.batches) {
        const texts = batch.rows.map((row) => textIn(row, table.textColumns));
        if (tables.length === 1) {
          yield { ...batch, texts };
          continue;
        }
        const targets = placesOf(batch.columns);
        const rows = batch.rows.map((row) => {
          const merged: Row = new Array(columns.length).fill(undefined);
          targets.forEach((target, at) => (merged[target] = row[at]));
          for (const { origin, place } of origins) merged[place] = table[origin];
          return merged;
        });
        yield { columns: [...columns], rows, texts };
      }
    }
  }
  return { columns: [...columns], batches: batches() };
}

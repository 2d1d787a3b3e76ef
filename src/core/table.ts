import { widthOf } from './text-cells';

/** Rows of cells as lines, each column as wide as its widest cell. Those in `leftAligned` are words, not figures. */
export function tabulate(rows: readonly (readonly string[])[], leftAligned: readonly number[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number) => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return leftAligned.includes(column) ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** Rows of cells as lines, each column as wide as its widest cell. Those in `leftAligned` are words, not figures. */
export function tabulate(rows: readonly (readonly string[])[], leftAligned: readonly number[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    leftAligned.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

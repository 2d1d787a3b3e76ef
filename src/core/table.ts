import { clamp } from './numbers';
import { printable } from './text';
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

type Cell = string | number | boolean | null;

function cellOf(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet takes a text that starts with one of these for a formula, and runs it.
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLine = (cells: readonly Cell[]): string => cells.map(cellOf).join(',');

/** A bar that fills a share of `width` columns. Anything above zero shows. */
export function bar(share: number, width: number, unicode = true): string {
  const halves = share > 0 ? clamp(Math.round(share * width * 2), 1, width * 2) : 0;
  return unicode ? '█'.repeat(halves >> 1) + '▌'.repeat(halves & 1) : '#'.repeat(Math.ceil(halves / 2));
}

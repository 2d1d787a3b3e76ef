import { printable } from './text';

type Cell = string | number | boolean | null;

function cellOf(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet takes a text that starts with one of these for a formula, and runs it.
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLine = (cells: readonly Cell[]): string => cells.map(cellOf).join(',');

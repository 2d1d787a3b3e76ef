import type { Canvas } from '../../kit/canvas';
import { drawSection } from '../section';

/** Where the log's line may be broken: before the action, and after it. */
function partsOf(line: string): string[] {
  const fields = line.split(' | ');
  return [`${fields.slice(0, 3).join(' | ')} |`, fields[3], `| ${fields.slice(4).join(' | ')}`];
}

/** A move's line, just as `mario run` writes it. While the move `isOpen`, the line stops short of its result. */
export function drawLogLine(canvas: Canvas, line: string | undefined, isOpen: boolean): void {
  const { theme, width } = canvas;
  const parts = line === undefined ? [] : partsOf(line);
  const rows: string[] = [];
  for (const part of isOpen ? parts.slice(0, 1) : parts) {
    const joined = `${rows.at(-1)} ${part}`;
    // The last part has a row of its own if there is one, so that the direction stays in one place.
    const hasOwnRow = canvas.height > 3 || (canvas.height > 2 && part === parts[2]);
    if (rows.length > 0 && !hasOwnRow && joined.length <= width) rows[rows.length - 1] = joined;
    else rows.push(part);
  }
  if (line && !isOpen && (rows.length >= canvas.height || rows.some(({ length }) => length > width))) {
    canvas.paragraph(0, line);
    return;
  }
  const section = drawSection(canvas, 'In the log');
  if (line === undefined) section.text(0, 0, 'First come the levels.', theme.muted);
  for (const [y, row] of rows.entries()) {
    const [before, next = ''] = row.split(/(?=Next )/);
    section.spans(0, y, [
      [before, theme.text],
      [next, theme.key],
    ]);
  }
}

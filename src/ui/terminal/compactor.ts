import { CONTINUED, cellsOf, isSimple } from '../../core/text-cells';
import { changeOf, type Pen, penOf } from './pen';

interface Cell {
  readonly x: number;
  readonly y: number;
}

interface Run extends Cell {
  readonly pen: Pen;
  readonly text: string;
  /** It shows nothing but its background. */
  readonly isBlank: boolean;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it reads escape codes
const TOKEN = /\x1b\[(\d+);(\d+)H|\x1b\[([\d;]*)m|([^\x1b]+)/g;

const runOf = (x: number, y: number, pen: Pen, text: string): Run => ({
  x,
  y,
  pen,
  text,
  isBlank: pen.isBare && text.trim() === '',
});

function runsIn(output: string): Run[] {
  const runs: Run[] = [];
  let x = 0;
  let y = 0;
  let pen = penOf('');
  // Not `matchAll` and array patterns: this runs for every frame, and iterators make it several times dearer.
  for (let token = TOKEN.exec(output); token; token = TOKEN.exec(output)) {
    const { 1: row, 2: column, 3: sgr, 4: text } = token;
    if (row !== undefined) {
      y = Number(row) - 1;
      x = Number(column) - 1;
    } else if (sgr !== undefined) pen = penOf(sgr);
    else if (isSimple(text)) {
      runs.push(runOf(x, y, pen, text));
      x += text.length;
    } else {
      const cells = cellsOf(text);
      for (const [index, cell] of cells.entries()) {
        // Blanked first, in case the terminal draws a wide character narrow.
        if (cells[index + 1] === CONTINUED) runs.push(runOf(x, y, pen, '  '));
        if (cell !== CONTINUED) runs.push(runOf(x, y, pen, cell));
        x++;
      }
    }
  }
  return runs;
}

const step = (count: number, back: string, on: string): string =>
  count === 0 ? '' : `\x1b[${Math.abs(count) === 1 ? '' : Math.abs(count)}${count < 0 ? back : on}`;

/**
 * Says what blessed said in a third of the bytes. Blessed goes back to column 0 for every row and sets every colour
 * afresh for every run. This remembers where the cursor is and what the pen is, and sends only the difference.
 */
export class Compactor {
  private cursor: Cell | undefined;
  private pen: Pen = penOf('');

  /** The cursor is left on `focus`, if there is one. */
  shorten(output: string, screenWidth: number, focus?: Cell): string {
    let shortened = '';
    for (const run of runsIn(output)) {
      const change = this.penChange(run);
      shortened += this.moveTo(run) + change + run.text;
      if (change !== '') this.pen = run.pen;
      const end = run.x + run.text.length;
      this.cursor = isSimple(run.text) && end < screenWidth ? { x: end, y: run.y } : undefined;
    }
    return focus ? shortened + this.restAt(focus) : shortened;
  }

  /** Leaves the cursor on a cell. It costs nothing if it is there already. */
  private restAt(place: Cell): string {
    const move = this.moveTo(place);
    this.cursor = place;
    return move;
  }

  private moveTo({ x, y }: Cell): string {
    const absolute = `\x1b[${y + 1};${x + 1}H`;
    if (!this.cursor) return absolute;
    const across = x - this.cursor.x;
    const relative =
      step(y - this.cursor.y, 'A', 'B') + (across < 0 && across > -4 ? '\b'.repeat(-across) : step(across, 'D', 'C'));
    return relative.length < absolute.length ? relative : absolute;
  }

  /** Blanks need only the right background. */
  private penChange({ pen, isBlank }: Run): string {
    const old = this.pen;
    return isBlank && old.isBare && old.background === pen.background ? '' : changeOf(old, pen);
  }
}

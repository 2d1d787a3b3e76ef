import { CONTINUED, cellsOf, isSimple } from '../../core/text-cells';

/** The terminal's drawing state, as SGR parameters. */
export interface Pen {
  readonly flags: readonly string[];
  readonly foreground: string;
  readonly background: string;
  /** A space drawn with it shows its background alone. */
  readonly isBare: boolean;
  /** The code that changes to each other pen, once it has been worked out. */
  readonly changes: Map<Pen, string>;
}

const CODE_START = '\x1b[';
const FLAG_OFF: Readonly<Record<string, string>> = { 1: '22', 4: '24', 7: '27' };

const pens = new Map<string, Pen>();

function penOf(sgr: string): Pen {
  const known = pens.get(sgr);
  if (known) return known;
  const parts = sgr.match(/[34]8;5;\d+|\d+/g) ?? [];
  const flags = parts.filter((part) => part in FLAG_OFF);
  const foreground = parts.find((part) => /^3./.test(part)) ?? '39';
  const background = parts.find((part) => /^4./.test(part)) ?? '49';
  const isBare = flags.every((flag) => flag === '1');
  const pen = { flags, foreground, background, isBare, changes: new Map() };
  pens.set(sgr, pen);
  return pen;
}

function changeOf(from: Pen, to: Pen): string {
  const known = from.changes.get(to);
  if (known !== undefined) return known;
  const parts = [
    ...from.flags.filter((flag) => !to.flags.includes(flag)).map((flag) => FLAG_OFF[flag]),
    ...to.flags.filter((flag) => !from.flags.includes(flag)),
    ...(from.foreground === to.foreground ? [] : [to.foreground]),
    ...(from.background === to.background ? [] : [to.background]),
  ];
  const change = parts.length === 0 ? '' : `\x1b[${parts.join(';')}m`;
  from.changes.set(to, change);
  return change;
}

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

const runOf = (x: number, y: number, pen: Pen, text: string): Run => ({
  x,
  y,
  pen,
  text,
  isBlank: pen.isBare && text.trim() === '',
});

/** Blessed writes only a place or a pen, and then text. A pattern would make much more garbage, at every frame. */
function runsIn(output: string): Run[] {
  const runs: Run[] = [];
  let x = 0;
  let y = 0;
  let pen = penOf('');
  for (let start = 0, next = 0; start < output.length; start = next) {
    let letter = start + CODE_START.length;
    while (output[letter] < 'A') letter++;
    const parameters = output.slice(start + CODE_START.length, letter);
    if (output[letter] === 'm') pen = penOf(parameters);
    else {
      y = Number.parseInt(parameters, 10) - 1;
      x = Number(parameters.slice(parameters.indexOf(';') + 1)) - 1;
    }
    next = output.indexOf(CODE_START, letter);
    if (next < 0) next = output.length;
    const text = output.slice(letter + 1, next);
    if (text === '') continue;
    if (isSimple(text)) {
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
    if (x === this.cursor?.x && y === this.cursor.y) return '';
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

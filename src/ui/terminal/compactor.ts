import { CONTINUED, cellsOf, isSimple } from '../text-cells';

/** The terminal's drawing state, as SGR parameters. */
interface Pen {
  readonly flags: readonly string[];
  readonly foreground: string;
  readonly background: string;
}

interface Run {
  readonly x: number;
  readonly y: number;
  readonly sgr: string;
  readonly text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it reads escape codes
const TOKEN = /\x1b\[([\d;]*)([Hm])|([^\x1b]+)/g;
const FLAG_OFF: Readonly<Record<string, string>> = { 1: '22', 4: '24', 7: '27' };

/** In a larger change the runs are neighbours, and are cheapest in the order that they came. */
const MOST_RUNS_SORTED = 40;

const pens = new Map<string, Pen>();

function penOf(sgr: string): Pen {
  const known = pens.get(sgr);
  if (known) return known;
  const parts = sgr.match(/[34]8;5;\d+|\d+/g) ?? [];
  const pen = {
    flags: parts.filter((part) => part in FLAG_OFF),
    foreground: parts.find((part) => /^3./.test(part)) ?? '39',
    background: parts.find((part) => /^4./.test(part)) ?? '49',
  };
  pens.set(sgr, pen);
  return pen;
}

function runsIn(output: string): Run[] {
  const runs: Run[] = [];
  let [x, y, sgr] = [0, 0, ''];
  for (const [, parameters, command, text] of output.matchAll(TOKEN)) {
    if (command === 'H') [y, x] = parameters.split(';').map((value) => Number(value) - 1);
    else if (command === 'm') sgr = parameters;
    else if (isSimple(text)) {
      runs.push({ x, y, sgr, text });
      x += text.length;
    } else {
      const cells = cellsOf(text);
      for (const [index, cell] of cells.entries()) {
        // Blanked first, in case the terminal draws a wide character narrow.
        if (cells[index + 1] === CONTINUED) runs.push({ x, y, sgr, text: '  ' });
        if (cell !== CONTINUED) runs.push({ x, y, sgr, text: cell });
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
  private cursor: { x: number; y: number } | undefined;
  private pen: Pen = penOf('');
  private lastSgr = '';

  shorten(output: string, screenWidth: number): string {
    const runs = runsIn(output);
    if (runs.length <= MOST_RUNS_SORTED && runs.every(({ text }) => isSimple(text))) {
      // Moving the cursor is cheaper than changing the pen, so like colours go together, the current one first.
      const order = ({ sgr }: Run) =>
        sgr === this.lastSgr ? '' : `${penOf(sgr).background} ${penOf(sgr).foreground} ${sgr}`;
      runs.sort((a, b) => (order(a) < order(b) ? -1 : Number(order(a) > order(b))));
    }
    let shortened = '';
    for (const run of runs) {
      shortened += this.moveTo(run) + this.changePen(run) + run.text;
      const end = run.x + run.text.length;
      this.cursor = isSimple(run.text) && end < screenWidth ? { x: end, y: run.y } : undefined;
    }
    return shortened;
  }

  private moveTo({ x, y }: Run): string {
    const absolute = `\x1b[${y + 1};${x + 1}H`;
    if (!this.cursor) return absolute;
    const across = x - this.cursor.x;
    const relative =
      step(y - this.cursor.y, 'A', 'B') + (across < 0 && across > -4 ? '\b'.repeat(-across) : step(across, 'D', 'C'));
    return relative.length < absolute.length ? relative : absolute;
  }

  private changePen({ sgr, text }: Run): string {
    const [from, to] = [this.pen, penOf(sgr)];
    const isBare = (pen: Pen) => pen.flags.every((flag) => flag === '1');
    if (text.trim() === '' && from.background === to.background && isBare(from) && isBare(to)) return '';
    this.pen = to;
    this.lastSgr = sgr;
    const changes = [
      ...from.flags.filter((flag) => !to.flags.includes(flag)).map((flag) => FLAG_OFF[flag]),
      ...to.flags.filter((flag) => !from.flags.includes(flag)),
      ...(from.foreground === to.foreground ? [] : [to.foreground]),
      ...(from.background === to.background ? [] : [to.background]),
    ];
    return changes.length === 0 ? '' : `\x1b[${changes.join(';')}m`;
  }
}

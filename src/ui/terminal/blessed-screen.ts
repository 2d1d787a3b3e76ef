import Screen from 'blessed/lib/widgets/screen';
import { isSimple } from '../../core/text-cells';
import type { Size } from '../kit/canvas';
import type { Frame } from '../kit/frame';
import { asAscii } from './abilities';
import { Compactor } from './compactor';

const nothing = (): string => '';

/**
 * What blessed's screen calls a program: the thing that knows the terminal's codes and collects them. Blessed's own
 * cannot read today's terminfo files, and takes a quarter of start-up to load. This one has the few codes that every
 * terminal shares. The names are blessed's.
 */
class BlessedProgram {
  isAlt = false;
  readonly cursorHidden = true;
  readonly options = {};
  readonly put = { keypad_xmit: nothing, keypad_local: nothing };
  readonly tput = {
    colors: 256,
    features: {},
    bools: {},
    numbers: {},
    strings: {},
    cup: (y: number, x: number): string => `\x1b[${y + 1};${x + 1}H`,
    sc: nothing,
    rc: nothing,
  };
  private unsent = '';

  constructor(
    public cols: number,
    public rows: number,
  ) {}

  /** What has been written since the last time. */
  take(): string {
    const { unsent } = this;
    this.unsent = '';
    return unsent;
  }

  _write(text: string): void {
    this.unsent += text;
  }

  /** Also turns line wrap off, so that a resize cannot make the screen scroll, and marked pastes on. */
  alternateBuffer(): void {
    this.isAlt = true;
    this._write('\x1b[?1049h\x1b[?7l\x1b[?2004h');
  }

  normalBuffer(): void {
    this.isAlt = false;
    this._write('\x1b[?2004l\x1b[?7h\x1b[?1049l');
  }

  hideCursor(): void {
    this._write('\x1b[?25l');
  }

  showCursor(): void {
    this._write('\x1b[?25h');
  }

  clear(): void {
    this._write('\x1b[m\x1b[H\x1b[2J');
  }

  // Blessed calls these too, and we need nothing of them.
  readonly on = nothing;
  readonly setupTput = nothing;
  readonly csr = nothing;
  readonly cup = nothing;
  readonly flush = nothing;
  readonly destroy = nothing;
}

/** Finds the rows of a frame that differ from what it held before. Most of a frame stands still. */
class RowChanges {
  private frame: Frame | undefined;
  /** For each row, its codes and its styles as bytes: views on the frame, and copies. */
  private live: Uint8Array[] = [];
  private kept: Uint8Array[] = [];

  /** After this, every row counts as changed. */
  forget(): void {
    this.frame = undefined;
  }

  rowsOf(frame: Frame): number[] {
    const isNew = frame !== this.frame;
    if (isNew) this.follow(frame);
    const { live, kept } = this;
    const rows: number[] = [];
    for (let at = 0; at < live.length; at += 2) {
      if (!isNew && Buffer.compare(live[at], kept[at]) === 0 && Buffer.compare(live[at + 1], kept[at + 1]) === 0)
        continue;
      kept[at].set(live[at]);
      kept[at + 1].set(live[at + 1]);
      rows.push(at / 2);
    }
    return rows;
  }

  private follow(frame: Frame): void {
    const rowBytes = frame.width * Int32Array.BYTES_PER_ELEMENT;
    const viewsOf = (y: number) =>
      [frame.codes, frame.styles].map(({ buffer }) => new Uint8Array(buffer, y * rowBytes, rowBytes));
    this.frame = frame;
    this.live = Array.from({ length: frame.height }, (_, y) => viewsOf(y)).flat();
    this.kept = this.live.map((row) => row.slice());
  }
}

/** A new screen handles the process's signals, errors and exit, until it is destroyed. It still draws after that. */
function detachedScreen({ width, height }: Size): Screen {
  const screen = new Screen({ program: new BlessedProgram(width, height), forceUnicode: true });
  screen.destroy();
  screen.program.take();
  return screen;
}

/** The one place that knows blessed. Each method returns what to send to the terminal. */
export class BlessedScreen {
  private screen: Screen | undefined;
  private compactor = new Compactor();
  private readonly changes = new RowChanges();
  private wasUnicode = true;
  /** Rows with wide characters are drawn whole: blessed counts each cell as one column, and terminals disagree on emoji. */
  private readonly unevenRows = new Set<number>();

  enter(size: Size): string {
    this.screen ??= detachedScreen(size);
    this.screen.enter();
    return this.collect();
  }

  /** Also lets go of blessed's screen, which nothing else holds. */
  leave(): string {
    this.screen?.leave();
    const codes = this.collect();
    this.screen = undefined;
    return codes;
  }

  /** What differs from the frame before. After a change of size, that is everything. */
  show(frame: Frame, unicode: boolean): string {
    const { screen } = this;
    if (!screen) return '';
    if (screen.program.cols !== frame.width || screen.program.rows !== frame.height) {
      Object.assign(screen.program, { cols: frame.width, rows: frame.height });
      screen.realloc();
    }
    const clearing = this.collect();
    if (unicode !== this.wasUnicode) this.changes.forget();
    this.wasUnicode = unicode;
    const rows = this.changes.rowsOf(frame);
    for (const y of rows) this.copyRow(screen, frame, y, unicode);
    if (rows.length > 0) screen.draw(rows[0], rows[rows.length - 1]);
    return clearing + this.compactor.shorten(screen.program.take(), frame.width, frame.focus);
  }

  /** Makes the next `show` draw every cell. */
  forget(): string {
    this.screen?.realloc();
    return this.collect();
  }

  private copyRow(screen: Screen, frame: Frame, y: number, unicode: boolean): void {
    const { codes, styles, width } = frame;
    const line = screen.lines[y];
    for (let x = 0, index = y * width; x < width; x++, index++) {
      const cell = line[x];
      const character = unicode ? frame.characterOf(codes[index]) : asAscii(frame.characterOf(codes[index]));
      if (cell[0] === styles[index] && cell[1] === character) continue;
      cell[0] = styles[index];
      cell[1] = character;
      line.dirty = true;
      if (character !== ' ' && !isSimple(character)) this.unevenRows.add(y);
    }
    if (!line.dirty || !this.unevenRows.has(y)) return;
    for (const cell of screen.olines[y]) cell[0] = -1;
    if (line.every((cell) => isSimple(cell[1]))) this.unevenRows.delete(y);
  }

  /** Output that is not a frame. After it, the cursor and colours are not where the compactor left them. */
  private collect(): string {
    const sent = this.screen?.program.take() ?? '';
    if (sent === '') return sent;
    this.compactor = new Compactor();
    this.changes.forget();
    return sent;
  }
}

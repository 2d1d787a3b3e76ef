import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import { isSimple } from '../../core/text-cells';
import type { Size } from '../kit/canvas';
import { characterOf, type Frame } from '../kit/frame';
import { asAscii } from './abilities';
import { Compactor } from './compactor';
import { RowChanges } from './row-changes';

/**
 * Blessed cannot read today's terminfo files, so it is given this entry: the few codes that every terminal shares.
 * Taking the screen also turns line wrap off, so that a resize cannot make it scroll, and marked pastes on.
 */
const TERMINFO = {
  name: 'ansi',
  names: ['ansi'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    enter_ca_mode: '\x1b[?1049h\x1b[?7l\x1b[?2004h',
    exit_ca_mode: '\x1b[?2004l\x1b[?7h\x1b[?1049l',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    clear_screen: '\x1b[m\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
  },
};

/** The one place that knows blessed. Each method returns what to send to the terminal. */
export class BlessedScreen {
  private screen: Screen | undefined;
  private compactor = new Compactor();
  private sent = '';
  private readonly changes = new RowChanges();
  private wasUnicode = true;
  /** Rows with wide characters are drawn whole: blessed counts each cell as one column, and terminals disagree on emoji. */
  private readonly unevenRows = new Set<number>();

  enter(size: Size): string {
    this.screen ??= this.create(size);
    this.screen.enter();
    return this.collect();
  }

  leave(): string {
    this.screen?.leave();
    return this.collect();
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
    const changes = this.compactor.shorten(this.take(), frame.width);
    return clearing + changes + (frame.focus ? this.compactor.restAt(frame.focus) : '');
  }

  /** Makes the next `show` draw every cell. */
  forget(): string {
    this.screen?.realloc();
    return this.collect();
  }

  private create({ width, height }: Size): Screen {
    Tput.prototype.readTerminfo = () => ({ ...TERMINFO });
    const write = (text: string) => {
      this.sent += text;
    };
    const output = Object.assign(new EventEmitter(), {
      columns: width,
      rows: height,
      isTTY: true,
      writable: true,
      write,
    });
    return new Screen({ input: new EventEmitter(), output, terminal: TERMINFO.name, forceUnicode: true });
  }

  private copyRow(screen: Screen, { codes, styles, width }: Frame, y: number, unicode: boolean): void {
    const line = screen.lines[y];
    for (let x = 0, index = y * width; x < width; x++, index++) {
      const cell = line[x];
      const character = unicode ? characterOf(codes[index]) : asAscii(characterOf(codes[index]));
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

  private take(): string {
    this.screen?.program.flush();
    const { sent } = this;
    this.sent = '';
    return sent;
  }

  /** Output that is not a frame. After it, the cursor and colours are not where the compactor left them. */
  private collect(): string {
    const sent = this.take();
    if (sent === '') return sent;
    this.compactor = new Compactor();
    this.changes.forget();
    return sent;
  }
}

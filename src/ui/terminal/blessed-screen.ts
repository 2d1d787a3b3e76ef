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
  /** The frame that was last shown, and its cells as they were then. Most of a frame stands still. */
  private shown: { readonly frame: Frame; readonly codes: Int32Array; readonly styles: Int32Array } | undefined;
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
    if (unicode !== this.wasUnicode) this.shown = undefined;
    this.wasUnicode = unicode;
    this.copyChanges(screen, frame, unicode);
    for (const y of this.unevenRows) {
      if (!screen.lines[y]?.dirty) continue;
      for (const cell of screen.olines[y]) cell[0] = -1;
      if (screen.lines[y].every((cell) => isSimple(cell[1]))) this.unevenRows.delete(y);
    }
    screen.draw(0, frame.height - 1);
    return clearing + this.compactor.shorten(screen.program.take(), frame.width, frame.focus);
  }

  /** Makes the next `show` draw every cell. */
  forget(): string {
    this.screen?.realloc();
    return this.collect();
  }

  private copyChanges(screen: Screen, frame: Frame, unicode: boolean): void {
    const { codes, styles, width } = frame;
    if (this.shown?.frame !== frame) this.shown = { frame, codes: codes.map(() => -1), styles: styles.slice() };
    const { codes: oldCodes, styles: oldStyles } = this.shown;
    for (let index = 0; index < codes.length; index++) {
      if (codes[index] === oldCodes[index] && styles[index] === oldStyles[index]) continue;
      oldCodes[index] = codes[index];
      oldStyles[index] = styles[index];
      const y = Math.floor(index / width);
      const character = frame.characterOf(codes[index]);
      const cell = screen.lines[y][index % width];
      cell[0] = styles[index];
      cell[1] = unicode ? character : asAscii(character);
      screen.lines[y].dirty = true;
      if (character !== ' ' && !isSimple(cell[1])) this.unevenRows.add(y);
    }
  }

  /** Output that is not a frame. After it, the cursor and colours are not where the compactor left them. */
  private collect(): string {
    const sent = this.screen?.program.take() ?? '';
    if (sent === '') return sent;
    this.compactor = new Compactor();
    this.shown = undefined;
    return sent;
  }
}

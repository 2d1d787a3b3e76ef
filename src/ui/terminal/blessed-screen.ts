import Screen from 'blessed/lib/widgets/screen';
import { isSimple } from '../../core/text-cells';
import type { Size } from '../kit/canvas';
import type { Frame } from '../kit/frame';
import { asAscii } from './abilities';
import { BlessedProgram } from './blessed-program';
import { Compactor } from './compactor';
import { RowChanges } from './row-changes';

// Blessed would list every screen for good, and handle the process's signals, errors and exit.
Screen.bind = () => {};

/** The one place that knows blessed. Each method returns what to send to the terminal. */
export class BlessedScreen {
  private screen: Screen | undefined;
  private compactor = new Compactor();
  private readonly changes = new RowChanges();
  private wasUnicode = true;
  /** Rows with wide characters are drawn whole: blessed counts each cell as one column, and terminals disagree on emoji. */
  private readonly unevenRows = new Set<number>();

  enter({ width, height }: Size): string {
    this.screen ??= new Screen({ program: new BlessedProgram(width, height), forceUnicode: true });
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

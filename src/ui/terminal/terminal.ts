import { InputError } from '../../core/input-error';
import { PAGE, type Size } from '../kit/canvas';
import type { Frame } from '../kit/frame';
import type { Display } from '../kit/stage';
import { abilitiesOf } from './abilities';
import { BlessedScreen } from './blessed-screen';

const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

export function requireTerminal(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError('mazer: this needs a terminal for its input and output; see "mazer --help" for what does not');
  }
  if (process.env.TERM === 'dumb') {
    throw new InputError('mazer: TERM=dumb cannot move the cursor; use another terminal, or set TERM to its true name');
  }
}

/** Takes the real terminal over, and gives it back as it was. */
export class Terminal implements Display {
  readonly abilities = abilitiesOf(process.env);
  private readonly screen = new BlessedScreen();
  private isTaken = false;
  private hasMouse = false;

  get size(): Size {
    // A serial line or a bare pty reports no size at all.
    return { width: process.stdout.columns || PAGE.width, height: process.stdout.rows || PAGE.height };
  }

  take(): void {
    // Off first: after a stop, the shell has changed the mode without Node knowing.
    process.stdin.setRawMode(false).setRawMode(true);
    this.write(this.isTaken ? this.screen.forget() : this.screen.enter(this.size));
    this.isTaken = true;
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    this.write((this.hasMouse ? MOUSE_OFF : '') + this.screen.leave());
    this.hasMouse = false;
    process.stdin.setRawMode(false);
  }

  /** For when the terminal may have lost or moved what was on it. */
  forgetContents(): void {
    if (this.isTaken) this.write(this.screen.forget());
  }

  show(frame: Frame, { mouse, unicode }: { mouse: boolean; unicode: boolean }): void {
    if (!this.isTaken) return;
    if (mouse !== this.hasMouse) this.write(mouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = mouse;
    this.write(this.screen.show(frame, unicode));
  }

  ring(): void {
    if (this.isTaken) this.write('\x07');
  }

  private write(text: string): void {
    if (text !== '') process.stdout.write(text);
  }
}

import type { Readable, Writable } from 'node:stream';
import { PAGE, type Size } from '../kit/canvas';
import type { Frame } from '../kit/frame';
import type { Display } from '../kit/stage';
import type { Abilities } from '../kit/theme';
import { abilitiesOf } from './abilities';
import { BlessedScreen } from './blessed-screen';

// Asked how it is, a terminal says "fine", in order with its keys. That tells which frame it had when a key was pressed.

const QUESTION = '\x1b[5n';

/** Some terminals never answer, and are asked no more after this. */
const MOST_UNANSWERED = 50;
/** A question also goes after so many characters of frames, to learn how far behind the terminal is. */
const CHARACTERS_BETWEEN = 4096;
const MOST_CHARACTERS_UNDER_WAY = 48 * 1024;

/** The questions that a remote terminal has still to answer. */
class Receipts {
  /** For the next frame. */
  onSeen: (() => void) | undefined;
  private readonly awaited: { readonly characters: number; readonly onSeen?: () => void }[] = [];
  private unasked = 0;
  private hasAnswered = false;

  /** Answers that are sure to come. */
  get due(): number {
    return this.hasAnswered ? this.awaited.length : 0;
  }

  /** More frames would only queue up on the way. */
  get isBehind(): boolean {
    const underWay = this.awaited.reduce((total, { characters }) => total + characters, 0);
    return this.hasAnswered && (underWay > MOST_CHARACTERS_UNDER_WAY || this.awaited.length >= MOST_UNANSWERED);
  }

  /** What to send after a frame. */
  questionAfter(frame: string): string {
    const { onSeen } = this;
    this.onSeen = undefined;
    this.unasked += frame.length;
    if ((!onSeen && this.unasked < CHARACTERS_BETWEEN) || this.awaited.length >= MOST_UNANSWERED) return '';
    this.awaited.push({ characters: this.unasked, onSeen });
    this.unasked = 0;
    return QUESTION;
  }

  answer(): void {
    this.hasAnswered = true;
    this.awaited.shift()?.onSeen?.();
  }
}

const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

/** A terminal: the process's own, or a remote one. Whoever owns the streams listens for their errors. */
export interface TerminalStreams {
  /** A remote terminal has no `setRawMode`, as its own client sees to that. */
  readonly input: Readable & { setRawMode?(isRaw: boolean): void };
  readonly output: Writable;
  size(): Size;
  /** `TERM`, `LANG` and the like, as that terminal has them. */
  readonly environment: NodeJS.ProcessEnv;
  /** It has colours and Unicode, though no variable says so. */
  readonly isWindowsConsole?: boolean;
  /** Set for a terminal at the far end of a network: whether another frame would have to wait. */
  isBackedUp?(): boolean;
}

/** Takes a terminal over, and gives it back as it was. */
export class Terminal implements Display {
  readonly abilities: Abilities;
  /** Only a remote terminal is asked for them. */
  readonly receipts: Receipts | undefined;
  private readonly screen = new BlessedScreen();
  private isTaken = false;
  private hasMouse = false;
  private isForgotten = false;

  constructor(private readonly streams: TerminalStreams) {
    this.abilities = abilitiesOf(streams.environment, streams.isWindowsConsole);
    this.receipts = streams.isBackedUp && new Receipts();
  }

  get isBehind(): boolean {
    return Boolean(this.streams.isBackedUp?.() || this.receipts?.isBehind);
  }

  whenSeen(onSeen: () => void): void {
    if (this.receipts) this.receipts.onSeen = onSeen;
  }

  get size(): Size {
    const { width, height } = this.streams.size();
    // A serial line or a bare pty reports no size at all.
    return { width: width || PAGE.width, height: height || PAGE.height };
  }

  take(): void {
    // Off first: after a stop, the shell has changed the mode without Node knowing.
    this.streams.input.setRawMode?.(false);
    this.streams.input.setRawMode?.(true);
    this.write(this.isTaken ? this.screen.forget() : this.screen.enter(this.size));
    this.isTaken = true;
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    this.write((this.hasMouse ? MOUSE_OFF : '') + this.screen.leave());
    this.hasMouse = false;
    this.streams.input.setRawMode?.(false);
  }

  /** For when the terminal may have lost or moved what was on it. */
  forgetContents(): void {
    this.isForgotten = true;
  }

  show(frame: Frame, { mouse, unicode }: { mouse: boolean; unicode: boolean }): void {
    if (!this.isTaken) return;
    const modes = mouse === this.hasMouse ? '' : mouse ? MOUSE_ON : MOUSE_OFF;
    const text = modes + (this.isForgotten ? this.screen.forget() : '') + this.screen.show(frame, unicode);
    [this.hasMouse, this.isForgotten] = [mouse, false];
    this.write(text + (this.receipts?.questionAfter(text) ?? ''));
  }

  ring(): void {
    if (this.isTaken && !this.isBehind) this.write('\x07');
  }

  private write(text: string): void {
    const { output } = this.streams;
    if (text !== '' && output.writable) output.write(text);
  }
}

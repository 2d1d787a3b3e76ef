// Asked how it is, a terminal says "fine", in order with its keys. That tells which frame it had when a key was pressed.

const QUESTION = '\x1b[5n';
export const RECEIPT = '\x1b[0n';

/** Some terminals never answer, and are asked no more after this. */
const MOST_UNANSWERED = 50;
/** A question also goes after so many characters of frames, to learn how far behind the terminal is. */
const CHARACTERS_BETWEEN = 4096;
const MOST_CHARACTERS_UNDER_WAY = 48 * 1024;

/** The questions that a remote terminal has still to answer. */
export class Receipts {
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

const nothing = (): string => '';

/**
 * What blessed's screen calls a program: the thing that knows the terminal's codes and collects them. Blessed's own
 * cannot read today's terminfo files, and takes a quarter of start-up to load. This one has the few codes that every
 * terminal shares. The names are blessed's.
 */
export class BlessedProgram {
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

import { bar } from '../core/table';

const QUIET_AT_FIRST = 0.4;
const SECONDS_BETWEEN_UPDATES = 0.1;
const BAR_WIDTH = 30;

/** A progress bar on standard error: only on a terminal, and only once the work has proved slow. */
export class Progress {
  private readonly started = process.uptime();
  private nextUpdate = this.started + QUIET_AT_FIRST;
  private isShown = false;

  constructor(private readonly unicode: boolean) {}

  show(share: number, words: string): void {
    const now = process.uptime();
    if (!process.stderr.isTTY || process.env.TERM === 'dumb' || now < this.nextUpdate) return;
    this.nextUpdate = now + SECONDS_BETWEEN_UPDATES;
    this.isShown = true;
    const seconds = Math.ceil(((now - this.started) * (1 - share)) / share);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const line = `[${bar(share, BAR_WIDTH, this.unicode).padEnd(BAR_WIDTH)}] ${Math.floor(share * 100)}%, ${words}, ${left} left`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}

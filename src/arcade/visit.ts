import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { located } from '../core/input-error';
import type { Clock } from '../core/tick-loop';
import type { Rooms } from '../mazer/race/room';
import type { Setup } from '../store/config/load';
import { activityOf } from '../ui/activity';
import type { Services } from '../ui/app';
import type { Activity, ArcadeView, Guest } from '../ui/arcade-view';
import { RunningApp } from '../ui/running-app';
import { RECEIPT } from '../ui/terminal/key-codes';
import type { Limits } from './limits';
import type { RemoteTerminal } from './remote-terminal';
import { type FairShare, WorkBudget } from './work-budget';

/** About one key. The budget is asked between pieces. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal input is made of them
const PIECE = /^(\x1b{1,2}(\[[0-?]{0,32})?[^\x1b]?|\r\n|.)/su;
/** After this much work on one guest's keys, the others get a turn. */
const TURN_MILLISECONDS = 4;
const RECEIPT_WAIT_MILLISECONDS = 1500;

/** What all of an arcade's visits share. */
export interface SharedServices extends Omit<Services, 'files' | 'arcade'> {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly share: FairShare;
  readonly rooms: Rooms;
  guests(): readonly Guest[];
}

export interface Farewell {
  /** For the guest's terminal. */
  readonly words: readonly string[];
  /** For the host's log. They may name paths. */
  readonly reason: string;
  readonly errors: readonly string[];
}

/** One guest's `App`, on their SSH channel. */
export class Visit implements Guest {
  /** Settles when the terminal has been given back and the guest's last writes are done. */
  readonly ended: Promise<Farewell>;
  private readonly running: RunningApp;
  private readonly budget: WorkBudget;
  private readonly input = new PassThrough();
  private caughtUp: Promise<string | undefined> | undefined;
  private typed = '';
  private isResized = false;
  private lastKeyAt: number;
  private cancelFeed: (() => void) | undefined;
  private cancelIdleCheck: (() => void) | undefined;
  private dismissal: { reason: string; words: string } | undefined;

  constructor(
    readonly name: string,
    private readonly pin: ArcadeView['pin'],
    setup: Setup,
    private readonly terminal: RemoteTerminal,
    socket: Socket,
    private readonly shared: SharedServices,
  ) {
    const { clock, limits, share, guests, rooms, ...services } = shared;
    const { channel, environment } = terminal;
    this.budget = new WorkBudget(clock, share);
    this.lastKeyAt = clock.now();
    let onEnd!: (reason: string) => void;
    this.ended = new Promise<string>((resolve) => (onEnd = resolve)).then((reason) => this.farewell(reason));
    this.running = new RunningApp(setup, {
      ...services,
      streams: {
        input: this.input,
        output: channel,
        environment,
        size: () => ({
          width: Math.min(terminal.size.width, limits.columns),
          height: Math.min(terminal.size.height, limits.rows),
        }),
        isBackedUp: () => channel.writableLength > 0 || socket.writableLength > 0 || this.budget.wait > 1,
      },
      clock: { now: () => clock.now(), after: (delay, action) => this.after(delay, action) },
      arcade: {
        me: this,
        pin,
        guests,
        rooms,
        clock,
        get note() {
          const isCut = terminal.size.width > limits.columns || terminal.size.height > limits.rows;
          return isCut ? `The arcade uses ${limits.columns}x${limits.rows} of your window at most.` : undefined;
        },
      },
      files: undefined,
      onEnd,
    });
    channel.setEncoding('utf8').on('data', (text: string) => this.onText(text));
    channel.on('end', () => this.running.end('hang-up'));
    socket.once('close', () => this.running.end('hang-up'));
    terminal.onResize = () => {
      this.isResized = true;
      this.feedLater();
    };
  }

  /** `earlier` is a visit under this name that may still be writing to the same files. */
  async start(earlier?: Promise<unknown>): Promise<void> {
    this.checkIdle();
    await earlier;
    this.running.start((app) => app.go.returnToSeat());
    const { app } = this.running;
    this.caughtUp = app.records.catchUp();
    const reason = await this.caughtUp;
    if (reason) app.explain(located({ file: app.home.club }, reason));
  }

  get saved(): Promise<void> {
    return this.running.app.idle();
  }

  activity(): Activity {
    return activityOf(this.running.app);
  }

  redraw(): void {
    this.running.redraw();
  }

  dismiss(reason: string, words: string): void {
    this.dismissal ??= { reason, words };
    this.running.end();
  }

  private get isPlaying(): boolean {
    const { run, room } = this.activity();
    return Boolean(run || room);
  }

  /** A run's ticks are never put off. If its frames cost too much, some of those are skipped. */
  private after(delay: number, action: () => void): () => void {
    let cancel: () => void;
    const run = () => {
      const { wait } = this.budget;
      if (wait > 1 && !this.isPlaying) cancel = this.shared.clock.after(wait, run);
      else this.budget.spend(action);
    };
    cancel = this.shared.clock.after(delay, run);
    return () => cancel();
  }

  private onText(text: string): void {
    if (this.input.writableEnded) return;
    if (text.replaceAll(RECEIPT, '') !== '') this.lastKeyAt = this.shared.clock.now();
    this.typed += text;
    if (this.typed.length > this.shared.limits.waitingInput) {
      this.dismiss('too much input', 'Keys came faster than anyone can type them, so the visit has ended.');
    } else if (!this.cancelFeed) this.feed();
  }

  private feed(): void {
    const { budget } = this;
    const { clock } = this.shared;
    this.cancelFeed = undefined;
    if (this.isResized && budget.wait === 0) {
      this.isResized = false;
      budget.spend(() => this.running.resized());
    }
    const turnEnds = clock.now() + TURN_MILLISECONDS;
    while (this.typed !== '' && clock.now() < turnEnds && (budget.wait === 0 || this.typed.startsWith(RECEIPT))) {
      const [piece] = PIECE.exec(this.typed) ?? [this.typed];
      this.typed = this.typed.slice(piece.length);
      budget.spend(() => this.input.write(piece));
    }
    if (this.typed !== '' || this.isResized) this.feedLater();
  }

  private feedLater(): void {
    if (!this.input.writableEnded) this.cancelFeed ??= this.shared.clock.after(this.budget.wait, () => this.feed());
  }

  private checkIdle(): void {
    const { clock, limits } = this.shared;
    if (this.activity().isWatching) this.lastKeyAt = clock.now();
    const left = this.lastKeyAt + limits.idleMinutes * 60_000 - clock.now();
    if (left > 0) this.cancelIdleCheck = clock.after(left, () => this.checkIdle());
    else
      this.dismiss('idle', `No key for ${limits.idleMinutes} minutes, so your place has been freed. Come back soon.`);
  }

  /** An answer that came after the connection had closed would be typed at the guest's shell. */
  private lastReceipts(): Promise<void> {
    const { channel } = this.terminal;
    const countIn = (text: string) => text.split(RECEIPT).length - 1;
    let due = (this.running.terminal.receipts?.due ?? 0) - countIn(this.typed);
    if (due <= 0 || !channel.readable) return Promise.resolve();
    return new Promise((resolve) => {
      const cancel = this.shared.clock.after(RECEIPT_WAIT_MILLISECONDS, resolve);
      channel.on('data', (text: string) => {
        due -= countIn(text);
        if (due > 0) return;
        cancel();
        resolve();
      });
    });
  }

  private async farewell(ending: string): Promise<Farewell> {
    const { app } = this.running;
    this.cancelFeed?.();
    this.cancelIdleCheck?.();
    this.input.end();
    await Promise.all([app.idle(), this.caughtUp, ending === 'hang-up' || this.lastReceipts()]);
    const errors = [...app.exitErrors, ...app.losses];
    const { reason = ending === 'interrupt' ? 'quit' : ending, words = [] } = this.dismissal ?? {};
    const isLost = ending === 'crash' ? app.losses.length > 0 : errors.length > 0;
    const lines = [
      ...app.exitOutput.values(),
      reason === 'closing' && !isLost ? `${words} Your records are saved.` : words,
      ending === 'crash' ? 'Mazer has met a bug, and the host has been told. Please come back in.' : [],
      isLost ? 'Something could not be saved: the host has a problem with its files.' : [],
      this.pin?.isNew && ['quit', 'closing', 'idle'].includes(reason)
        ? `To come back as ${this.name}, you may need your PIN: ${this.pin.digits}`
        : [],
    ];
    return { words: lines.flat(), reason, errors };
  }
}

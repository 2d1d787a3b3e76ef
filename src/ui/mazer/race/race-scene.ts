import { sum } from '../../../core/numbers';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import { STOP } from '../../../mazer/rules/game';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import { type Binding, hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawScreen, problemNotice } from '../../kit/widgets/chrome';
import { type Controls, inputOf, ownControls, sideControls } from './controls';
import { HeldKey } from './held-keys';
import type { Captions, RaceView } from './race-view';

/** What one way of racing or watching brings to the scene: alone, in a room, or from a replay. */
export interface RaceMode extends Pick<Scene, 'about' | 'tickPeriod' | 'tick' | 'refresh' | 'pause' | 'close'> {
  /** The race or, while there is none to show, the reason. */
  readonly view: RaceView | string;
  /** Those who are steered from this keyboard: one, two or none. */
  readonly own: readonly Racer[];
  /** Rows to add to the key table. */
  readonly keys: KeyTable;
  readonly captions: Captions;
  /** It sees every key, and also a run that a slow link's answer has changed. */
  hear?(key?: Key): void;
  restart?(): void;
  leave(): void;
}

/** Every race on the screen, whoever steers it. */
export class RaceScene implements Scene {
  private readonly held = new HeldKey();
  /** Set while the last key was Esc: whether it was that Esc that paused the race. */
  private escape: { didPause: boolean } | undefined;
  private rung = 0;
  private receiptAskedAt: number | undefined;

  constructor(
    private readonly app: App,
    readonly mode: RaceMode,
  ) {}

  get about(): Scene['about'] {
    return this.mode.about;
  }

  get tickPeriod(): number | undefined {
    return this.mode.tickPeriod;
  }

  get keys(): KeyTable {
    const { app, mode, steered: race } = this;
    const restart = {
      keys: this.keysOf('restart'),
      hint: 'restart',
      when: mode.restart !== undefined,
      run: () => mode.restart?.(),
    };
    const rest = [...mode.keys, ...(mode.restart ? [restart] : [])];
    if (!race) return [...rest, { ...app.backKey, run: () => mode.leave() }];

    const { clock, settings } = race;
    const pause = this.keysOf('pause');
    const pausing = [
      { keys: [...pause, 'enter'], hint: 'resume', when: clock.isPaused, run: () => race.resume() },
      {
        keys: pause,
        hint: 'pause',
        help: 'pause, which hides the board',
        when: !clock.isPaused,
        run: () => clock.pause(),
      },
    ];
    const [resume, ...pauseRow] = settings.isOneKeyboard ? pausing : [];
    return [
      ...(resume ? [resume] : []),
      ...mode.own.flatMap((racer, index) => this.steeringRows(race, racer, this.controls[index])),
      ...rest,
      {
        keys: ['escape'],
        label: this.escape || clock.isWaiting ? undefined : 'Esc Esc',
        hint: clock.isWaiting ? 'back' : 'give up',
        run: () => this.pressEscape(race),
      },
      ...pauseRow,
      { keys: app.config.keys.help, hint: 'help', run: () => app.showHelp() },
      { keys: [app.quitKey], hint: 'quit', help: '', run: () => app.askToQuit() },
    ];
  }

  intercept(key: Key): boolean {
    const { mode, steered: race, now } = this;
    const isHeld = this.held.repeats(key.name, now);
    mode.hear?.(key);
    if (!race || key.name === 'escape') return false;
    // Any other key shows that the one which steered into a wall has been let go.
    if (!race.isVersus && inputOf(this.controls[0], key) === undefined) mode.own[0].run?.steer(undefined, now);
    // A slow link can split an arrow, whose first byte then arrives as Esc.
    if (key.isLate && this.escape?.didPause) race.clock.undoPause();
    this.escape = undefined;
    return isHeld && this.keysOf('pause').includes(key.name);
  }

  tick(): boolean {
    return this.mode.tick?.() !== false;
  }

  /** A race in an arcade goes on behind whatever hides it, but the snake need not run into a wall. */
  pause(): void {
    const { mode, steered: race } = this;
    mode.pause?.();
    if (!race || race.clock.isWaiting) return;
    if (race.settings.isOneKeyboard) race.clock.pause();
    else race.halt(mode.own[0], this.now);
  }

  refresh(): void {
    const { mode, steered: race } = this;
    mode.refresh?.();
    const crashes = sum(mode.own.map(({ runner }) => runner.trace.crashes.length));
    const rings = crashes + Number(!race && mode.own.length > 0);
    if (rings > this.rung) this.app.ring();
    this.rung = rings;
    if (race && !race.isVersus) this.askForReceipt(race, mode.own[0]);
  }

  close(): void {
    this.mode.close?.();
  }

  draw(canvas: Canvas): void {
    const { mode, steered: race } = this;
    const { view, captions } = mode;
    if (typeof view === 'string') {
      drawScreen(canvas, mode.about?.title ?? '', '', hintsOf(this.keys));
      canvas.centred((canvas.height >> 1) - 1, [view, canvas.theme.text]);
      return;
    }
    const isLeaving = this.escape && race && !race.clock.isPaused;
    const shown = isLeaving ? { ...captions, notice: problemNotice('Esc again leaves the race.') } : captions;
    view.draw(canvas, shown, () => hintsOf(this.keys), race ? mode.own : []);
  }

  /** The race, while somebody at this keyboard is in it. */
  private get steered(): Race | undefined {
    const { view, own } = this.mode;
    return typeof view !== 'string' && own.some(({ isRacing }) => isRacing) ? view.race : undefined;
  }

  private get controls(): Controls[] {
    return this.mode.own.length > 1 ? sideControls(this.app) : [ownControls(this.app)];
  }

  private get now(): number {
    return this.app.host.clock.now();
  }

  /** Less those that steer. */
  private keysOf(action: 'pause' | 'restart'): readonly string[] {
    const taken = this.controls.flatMap(({ inputs, dash }) => [...inputs.flat(), ...dash]);
    return this.app.keysOf(action, taken);
  }

  private steeringRows(race: Race, racer: Racer, controls: Controls): Binding[] {
    const { label, inputs, dash } = controls;
    const [when, whose] = [!race.clock.isPaused, race.isVersus ? `${racer.name}: ` : ''];
    const run = (key: Key) => race.steer(racer, inputOf(controls, key) ?? STOP, this.now);
    return [
      { keys: inputs.slice(0, STOP).flat(), label, hint: whose ? racer.name : 'go', help: `${whose}steer`, when, run },
      { keys: inputs[STOP], hint: 'stop', help: `${whose}stand still, while the clock runs on`, when, run },
      {
        keys: dash,
        hint: 'dash',
        help: `${whose}go twice as fast, until the next turn, stop or crash`,
        when,
        run: () => race.dash(racer, this.now),
      },
    ];
  }

  /** It takes two to leave, since one may be half of an arrow. The first pauses a race that can be paused. */
  private pressEscape({ clock, settings }: Race): void {
    const isLeaving = this.escape !== undefined || clock.isWaiting;
    this.escape = isLeaving ? undefined : { didPause: settings.isOneKeyboard && !clock.isPaused };
    if (isLeaving) this.mode.leave();
    else if (settings.isOneKeyboard) clock.pause();
  }

  /** Over a link, tells the run when its player has seen this frame. That may let a crash or an ending through. */
  private askForReceipt(race: Race, { run }: Racer): void {
    const { app } = this;
    if (!run || run.elapsed === this.receiptAskedAt) return;
    this.receiptAskedAt = run.elapsed;
    const see = run.frameDrawn();
    app.host.display.whenSeen?.(() => {
      const [rewinds, hadEnded] = [run.rewinds, run.replay !== undefined];
      see(this.now, race.milliseconds(1));
      if (run.rewinds === rewinds && (hadEnded || !run.replay)) return;
      if (app.top === this) this.mode.hear?.();
      app.redraw();
    });
  }
}

import { cycled } from '../../../core/numbers';
import { ordinal } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Room } from '../../../mazer/race/room';
import { timeText } from '../../../mazer/race/time';
import { STOP } from '../../../mazer/rules/game';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, sidewaysStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { settingsText } from '../course-caption';
import { FrameReceipts } from '../play/frame-receipts';
import { directionKeys, inputOf } from '../play/steering-keys';
import { drawCountdown } from '../run-view/countdown-view';
import type { RacePage } from './race-page';
import { RaceView } from './race-view';
import { DOWNFALLS, racerName } from './racer-text';

const STALL_WARNING_MILLISECONDS = 10_000;

const secondsIn = (milliseconds: number): string => `${Math.ceil(milliseconds / 1000)} s`;

/** A race in an arcade, for a guest who is in it or only watches. It stops for nobody. */
export class GuestPage implements RacePage {
  private view: RaceView;
  private readonly receipts: FrameReceipts | undefined;
  /** An arrow that a slow link has split arrives as Esc, so it takes two to leave. */
  private isEscapeArmed = false;

  constructor(
    private readonly app: App,
    private readonly room: Room,
    private readonly race: Race,
    private readonly own: Racer | undefined,
    followed = own ?? race.racers[0],
  ) {
    this.view = new RaceView(room, race, followed);
    this.receipts = own?.run && new FrameReceipts(app, own.run, race.settings.speed, () => app.redraw());
  }

  get keys(): KeyTable {
    const { app, race, own, view } = this;
    if (!own?.isRacing) {
      const follow = (key: Key) => {
        this.view = new RaceView(
          this.room,
          race,
          cycled(race.racers, view.followed, sidewaysStep(app.directionOf(key)) || 1),
        );
      };
      // A racer's last keys are still arriving, and Tab is a dash.
      const keys = own ? ['enter'] : ['enter', 'tab', ...app.keysFor('left', 'right')];
      return [
        { keys, hint: 'next racer', help: 'follow another racer', run: follow },
        { ...app.backKey, hint: 'leave' },
      ];
    }
    const now = () => app.host.clock.now();
    const { keys } = app.config;
    const steer = (key: Key) => {
      const input = inputOf(app, key);
      if (input !== undefined) race.steer(own, input, now());
    };
    return [
      { ...directionKeys(app), hint: 'steer', run: steer },
      { keys: keys.stop, hint: 'stop', run: steer },
      { keys: app.keysOf('dash'), hint: 'dash', run: () => race.dash(own, now()) },
      {
        keys: ['escape'],
        label: 'Esc Esc',
        hint: 'leave',
        run: () => {
          if (this.isEscapeArmed) app.pop();
          this.isEscapeArmed = true;
        },
      },
    ];
  }

  intercept(key: Key): boolean {
    if (key.name !== 'escape') this.isEscapeArmed = false;
    if (inputOf(this.app, key) === undefined) this.own?.run?.steer(undefined, this.app.host.clock.now());
    return false;
  }

  refresh(): void {
    if (this.own?.isRacing) this.receipts?.ask();
  }

  /** The race goes on behind whatever hides it, but the snake need not run into a wall. */
  pause(): void {
    const { app, race, own } = this;
    if (own && (own.waitingTurn ?? own.runner.game.heading) !== STOP) race.steer(own, STOP, app.host.clock.now());
  }

  draw(window: Canvas): void {
    const { race, view, own } = this;
    const { course, speed } = race.settings;
    const { count } = race.clock;
    const isRacing = own?.isRacing === true;
    const captions = {
      aside: settingsText(course, speed),
      hints: () => hintsOf(this.keys),
      hintsOnMap: !isRacing ? ('always' as const) : count > 0 ? ('over wall' as const) : undefined,
      lead: isRacing ? undefined : this.lead,
      status: this.status,
    };
    const maze = view.draw(window, captions, view.followed === own ? own.waitingTurn : undefined);
    if (count > 0) drawCountdown(maze, count, [view.followed.runner.game.head]);
  }

  private get lead(): string {
    const { race, own, view } = this;
    const { timeLeft } = race;
    const wait = timeLeft === undefined || race.isOver ? '' : `  ${secondsIn(timeLeft)} to go`;
    if (view.followed !== own) return `Watching ${fitted(racerName(view.followed), 22)}${wait}`;
    if (own.downfall) return `You are out: ${DOWNFALLS[own.downfall]}.${wait}`;
    return `${ordinal(race.rankOf(own))}, in ${timeText(race.milliseconds(own.finishTime ?? 0))}!${wait}`;
  }

  private get status(): Notice | undefined {
    const { race, own } = this;
    if (!own?.isRacing) return undefined;
    const [timeLeft, timeToMove] = [race.timeLeft ?? Infinity, race.timeToMove(own)];
    if (this.isEscapeArmed) return problemNotice('Esc again leaves the race.');
    if (race.clock.count > 0) return { text: 'Steer now to choose your first move.', tone: 'good' };
    if (timeToMove <= Math.min(STALL_WARNING_MILLISECONDS, timeLeft))
      return problemNotice(`Move within ${secondsIn(timeToMove)}, or you are out.`);
    if (timeLeft === Infinity) return undefined;
    return {
      text: `${fitted(race.places[0].racer.name, 16)} has won. ${secondsIn(timeLeft)} to finish!`,
      tone: 'gold',
    };
  }
}

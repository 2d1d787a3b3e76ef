import { cycled } from '../../../core/numbers';
import { ordinal } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Race, Racer } from '../../../mazer/race/race';
import type { Room } from '../../../mazer/race/room';
import { timeText } from '../../../mazer/run/time';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { type Key, keyLabel, sidewaysStep } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { settingsText } from '../course-caption';
import { FrameReceipts } from '../play/frame-receipts';
import { inputOf } from '../play/steering-keys';
import { drawCountdown } from '../run-view/countdown-view';
import type { RacePage } from './race-page';
import { RaceView } from './race-view';
import { DOWNFALLS, racerName } from './racer-text';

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
    const ways = [keys.left, keys.up, keys.down, keys.right];
    const steer = (key: Key) => {
      const input = inputOf(app, key);
      if (input !== undefined) race.steer(own, input, now());
    };
    return [
      { keys: ways.flat(), label: ways.map(([name = '']) => keyLabel(name)).join(''), hint: 'steer', run: steer },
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
    if (view.followed !== own) return `Watching ${fitted(racerName(view.followed), 24)}`;
    if (own.downfall) return `You are out: ${DOWNFALLS[own.downfall]}.`;
    const rank = race.places.find(({ racer }) => racer === own)?.rank ?? 1;
    return `${ordinal(rank)}, in ${timeText(race.milliseconds(own.finishTime ?? 0))}!`;
  }

  private get status(): Notice | undefined {
    const { race, own } = this;
    const seconds = Math.ceil((race.timeLeft ?? Infinity) / 1000);
    if (!own?.isRacing) return undefined;
    if (this.isEscapeArmed) return problemNotice('Esc again leaves the race.');
    if (race.clock.count > 0) return { text: 'Steer now to choose your first move.', tone: 'good' };
    return seconds === Infinity
      ? undefined
      : { text: `${fitted(race.places[0].racer.name, 16)} has won. ${seconds} s to finish!`, tone: 'gold' };
  }
}

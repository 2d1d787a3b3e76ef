import { cycled } from '../../../core/numbers';
import { ordinal } from '../../../core/text';
import { fitted } from '../../../core/text-cells';
import type { Race } from '../../../mazer/race/race';
import type { Racer } from '../../../mazer/race/racer';
import type { Room } from '../../../mazer/race/room';
import type { App } from '../../app';
import type { Span } from '../../kit/canvas';
import { type Key, keyLabel, sidewaysStep } from '../../kit/input';
import type { KeyTable } from '../../kit/keys';
import { BOLD, INVERSE } from '../../kit/style';
import { type Notice, problemNotice } from '../../kit/widgets/chrome';
import { turnMark } from '../maze-styles';
import { racerStyle } from '../named-snakes';
import { SIDES, sideControls } from './controls';
import { isLargerThan } from './layout';
import type { RaceMode } from './race-scene';
import { type Captions, foodLegend, OUT_REASONS, progressText, RaceView } from './race-view';
import { racerName } from './status-row';

const STALL_WARNING_MILLISECONDS = 10_000;
const LEAST_SHOT_MILLISECONDS = 3000;

const secondsIn = (milliseconds: number): string => `${Math.ceil(milliseconds / 1000)} s`;

/** Why the room cannot race in this window, if it cannot. */
export function windowProblem({ host }: App, { settings }: Room): string | undefined {
  const { board } = settings.course;
  return settings.isOneKeyboard && isLargerThan(board, host.display.size)
    ? `Two on one keyboard must see the whole map. It needs a window of ${board.width}x${board.height}.`
    : undefined;
}

/** A room's race, which the room's own clock drives: for two at one keyboard, a guest, or a watcher. */
export class RoomRace implements RaceMode {
  readonly about: RaceMode['about'];
  readonly hear: RaceMode['hear'];
  readonly restart: RaceMode['restart'];
  readonly leave: RaceMode['leave'];
  view: RaceView;
  /** A watcher who has chosen nobody is shown the leader. This is when that was last looked up. */
  private leaderChosenAt: number | undefined;
  private showsPlaces = false;

  constructor(
    private readonly app: App,
    private readonly room: Room,
    private readonly race: Race,
    readonly own: readonly Racer[],
    exits: Pick<RaceMode, 'about' | 'hear' | 'restart' | 'leave'>,
  ) {
    ({ about: this.about, hear: this.hear, restart: this.restart, leave: this.leave } = exits);
    const followed = own.at(0);
    this.view = new RaceView(race, followed);
    if (!followed) this.leaderChosenAt = 0;
  }

  get keys(): KeyTable {
    const { app, race, own, view } = this;
    if (race.isVersus || own.at(0)?.isRacing) return [];
    const follow = (key: Key) => {
      this.leaderChosenAt = undefined;
      this.view = new RaceView(race, cycled(race.racers, view.followed, sidewaysStep(app.directionOf(key)) || 1));
    };
    // A racer's last keys are still arriving, and Tab is a dash.
    const keys = own.length > 0 ? ['enter'] : ['enter', 'tab', ...app.keysFor('left', 'right')];
    return [
      { keys, hint: 'next racer', help: 'follow another racer', run: follow },
      {
        keys: ['o'],
        hint: 'order',
        help: 'show or hide the whole field',
        run: () => (this.showsPlaces = !this.showsPlaces),
      },
    ];
  }

  get captions(): Captions {
    const { room, race, own } = this;
    const label = `round ${room.cup.rounds.length + Number(!race.isOver)}`;
    const pointsOf = (racer: Racer) => room.cup.standings().find(({ name }) => name === racer.name)?.points ?? 0;
    if (race.isVersus) return { label, badge: own.map(pointsOf).join(' - '), tip: this.versusTip };
    return own.at(0)?.isRacing
      ? { label, notice: this.noticeFor(own[0]) }
      : { label, lead: this.lead, showsPlaces: this.showsPlaces };
  }

  refresh(): void {
    if (!this.race.isOver && windowProblem(this.app, this.room)) this.race.clock.pause();
    this.room.followClock();
    this.followLeader();
  }

  /** The view stays with one racer for a while, however close the race, and leaves one who has stopped. */
  private followLeader(): void {
    const { race, leaderChosenAt, view } = this;
    if (leaderChosenAt === undefined || race.milliseconds(race.time - leaderChosenAt) < LEAST_SHOT_MILLISECONDS) return;
    const leader = race.places.find(({ racer }) => racer.run && racer.isRacing)?.racer ?? view.followed;
    if (leader !== view.followed) [this.view, this.leaderChosenAt] = [new RaceView(race, leader), race.time];
  }

  private get versusTip(): Span[] | undefined {
    const { app, room, race, own } = this;
    const { theme } = app;
    const strong = ({ seat }: Racer) => racerStyle(theme, seat) | BOLD;
    const problem = windowProblem(app, room);
    const out = own.find(({ outReason }) => outReason);
    if (problem) return [[problem, theme.gold]];
    if (race.isOver || race.clock.isPaused) return undefined;
    if (race.clock.count > 0) {
      const [noughts, crosses] = sideControls(app).map(({ label, dash }, seat): Span[] => {
        const { name, opening } = own[seat];
        const state = opening === undefined ? `${label}, ${keyLabel(dash[0])} dashes` : `ready: ${turnMark(opening)}`;
        return [
          [` ${name} `, strong(own[seat]) | INVERSE],
          [` ${state}`.padEnd(19), strong(own[seat])],
        ];
      });
      return [...noughts, ['steer to be ready  ', theme.muted], ...crosses];
    }
    if (out?.outReason)
      return [
        [`${out.name} is ${OUT_REASONS[out.outReason]}! ${SIDES[1 - out.seat]} must still clear the map.`, strong(out)],
      ];
    return room.cup.rounds.length === 0 && own.some(({ runner }) => runner.game.eaten < 2)
      ? foodLegend(SIDES, theme)
      : undefined;
  }

  private get lead(): string {
    const { race, own } = this;
    const { followed } = this.view;
    const { timeLeft } = race;
    const wait = timeLeft === undefined || race.isOver ? '' : `  ${secondsIn(timeLeft)} to go`;
    if (!own.includes(followed)) return `Watching ${fitted(racerName(followed), 22)}${wait}`;
    if (followed.outReason) return `You are out: ${OUT_REASONS[followed.outReason]}.${wait}`;
    return `${ordinal(race.rankOf(followed))}, in ${progressText(race, followed)}!${wait}`;
  }

  private noticeFor(racer: Racer): Notice | undefined {
    const { race } = this;
    const [timeLeft, timeToMove] = [race.timeLeft ?? Infinity, race.timeToMove(racer)];
    if (race.clock.count > 0) return { text: 'Steer now to choose your first move', tone: 'good' };
    if (timeToMove <= Math.min(STALL_WARNING_MILLISECONDS, timeLeft))
      return problemNotice(`Move within ${secondsIn(timeToMove)}, or you are out.`);
    if (timeLeft === Infinity) return undefined;
    const winner = race.places.find(({ racer }) => racer.run)?.racer.name ?? '';
    return { text: `${fitted(winner, 8)} has won. ${secondsIn(timeLeft)} to finish!`, tone: 'gold' };
  }
}

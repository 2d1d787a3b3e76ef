import type { Replay } from '../../mazer/race/replay';
import { bestOf, fewestTicksOf } from '../../mazer/results/best';
import { isSamePlayer, NO_NAME } from '../../mazer/results/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Home } from '../home';
import { courseKey, runKey } from './keys';
import { readNamelessOwners } from './nameless';
import { OwnRecords } from './own-records';
import { lastPlayer } from './recent';

/**
 * One player's best runs: their ghosts and medals. Only this account's replays count, since anyone can write any
 * name into a club. It lists the folders once, so make a new one after a game.
 */
export class Bests {
  private readonly own: OwnRecords;
  private readonly ownsNameless: (replay: Replay) => boolean;

  /** `player` is `undefined` until somebody has given a name. */
  constructor(
    home: Home,
    readonly player: string | undefined,
    private readonly withUnsigned: boolean,
  ) {
    const last = lastPlayer(home);
    const owners = readNamelessOwners(home);
    const isOurs = (name: string) => player === undefined || isSamePlayer(name, player);
    const owned = new Set(owners?.flatMap(({ name, runs }) => (isOurs(name) ? runs : [])));
    this.own = new OwnRecords(home);
    this.ownsNameless = (replay) => (owners ? owned.has(runKey(replay)) : last === undefined || isOurs(last));
  }

  /** Why the replays folder could not be read. */
  get problem(): string | undefined {
    return this.own.replays.problem;
  }

  /** The best at a speed or, without one, the run with the best medal at any. */
  on(course: Course, speed?: Speed): Replay | undefined {
    return (speed ? bestOf : fewestTicksOf)(this.runsOn(course, speed));
  }

  /** A run whose speed was not recorded counts at every speed. */
  runsOn(course: Course, speed?: Speed): Replay[] {
    const { own } = this;
    const key = courseKey(course);
    const isOurs = (replay: Replay) =>
      isSamePlayer(own.playerOf(replay, key), this.player ?? NO_NAME) ||
      (replay.player === undefined && this.ownsNameless(replay));
    const runs = [
      ...own.runsOf(key).filter(({ replay }) => isOurs(replay)),
      ...(this.withUnsigned ? own.unsignedRunsOf(key) : []),
    ].map(({ replay }) => replay);
    return runs.filter((replay) => !speed || !replay.speed || replay.speed === speed);
  }
}

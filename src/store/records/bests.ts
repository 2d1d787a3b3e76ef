import { bestOf } from '../../mazer/records/best';
import { isSamePlayer, NO_NAME } from '../../mazer/records/player';
import type { Course } from '../../mazer/rules/course';
import type { Speed } from '../../mazer/rules/rules';
import type { Replay } from '../../mazer/run/replay';
import { courseKey } from '../../workers/records-key';
import type { Home } from '../home';
import { lastNameUsed } from '../recent';
import { OwnRecords } from './own-records';
import { runFingerprint } from './record-name';
import { readKeepers } from './unnamed';

/** The last name that somebody typed on this account. */
export function lastPlayer(home: Home): string | undefined {
  const name = lastNameUsed(home);
  return name === '' || name === NO_NAME ? undefined : name;
}

/**
 * One player's best runs: their ghosts and medals. Only this account's replays count, since anyone can write any
 * name into a club. It lists the folder once, so make a new one after a game.
 */
export class Bests {
  /** Whose they are; `undefined` until somebody has given a name. */
  readonly player: string | undefined;
  private readonly own: OwnRecords;
  private readonly keepsUnnamed: (replay: Replay) => boolean;

  /** Without a `player`, it is whoever played last. */
  constructor(home: Home, player?: string) {
    const last = lastPlayer(home);
    const keepers = readKeepers(home);
    this.player = player ?? last;
    this.own = new OwnRecords(home);
    const isOurs = (name: string) => this.player === undefined || isSamePlayer(name, this.player);
    const kept = new Set(keepers?.flatMap(({ name, runs }) => (isOurs(name) ? runs : [])));
    this.keepsUnnamed = (replay) => (keepers ? kept.has(runFingerprint(replay)) : last === undefined || isOurs(last));
  }

  /** Why the replays folder could not be read. */
  get problem(): string | undefined {
    return this.own.replays.problem;
  }

  /** The best at a speed, or at any. A run whose speed was not recorded counts at every speed. */
  on(course: Course, speed?: Speed): Replay | undefined {
    const key = courseKey(course);
    const isOurs = (replay: Replay) =>
      isSamePlayer(this.own.playerOf(replay, key), this.player ?? NO_NAME) ||
      (replay.player === undefined && this.keepsUnnamed(replay));
    const runs = this.own.runsOf(key).map(({ replay }) => replay);
    return bestOf(runs.filter((replay) => (!speed || !replay.speed || replay.speed === speed) && isOurs(replay)));
  }
}

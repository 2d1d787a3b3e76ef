// What a room takes from a guest's records, and adds to them.

import type { Race } from '../../../mazer/race/race';
import type { Replay } from '../../../mazer/race/replay';
import { parRun } from '../../../mazer/race/rivals';
import type { RoomSettings } from '../../../mazer/race/room';
import { isSamePlayer } from '../../../mazer/results/player';
import { packAround } from '../../../mazer/results/tables';
import { isParWithheld } from '../../../store/daily';
import { replaysOf, type SavedRun } from '../../../store/results/results';
import type { App } from '../../app';

/** The records nearest to the player's best, then that best, and then par. `undefined` until they are known. */
export function ghostsFor(app: App, { course, speed }: RoomSettings): Replay[] | undefined {
  const { records, host } = app;
  const book = app.liveBook();
  if (!book.isScanned) return undefined;
  const rows = book.leaderboard(course, speed);
  const own = rows.find(({ player }) => isSamePlayer(player, records.player));
  const runs = replaysOf([...packAround(rows, records.player, own), ...(own ? [own] : [])]);
  const verdict = host.pars.parOf(course.board, course.rules);
  if (!verdict && runs.length === 0) return undefined;
  const par = isParWithheld(records, course) ? undefined : parRun(course, verdict);
  return par ? [...runs, par] : runs;
}

export function saveRace({ records }: App, race: Race, replay: Replay, date: string): SavedRun {
  const { course, speed } = race.settings;
  // Those who were there before the guest's first record have not beaten them.
  const rows = records.book.leaderboard(course, speed);
  if (!rows.some(({ player }) => isSamePlayer(player, records.player))) records.noteSeen(rows);
  return records.saves.add({ ...replay, speed, date });
}

import { fitted } from '../../../core/text-cells';
import type { Race } from '../../../mazer/race/race';
import type { Downfall, Racer } from '../../../mazer/race/racer';
import { timeText } from '../../../mazer/race/time';
import { isSamePlayer } from '../../../mazer/results/player';

export const DOWNFALLS: Readonly<Record<Downfall, string>> = {
  'no-lives': 'out of lives',
  'no-score': 'out of points',
  'shut-out': 'shut out',
  left: 'left',
  stalled: 'stood still',
  'too-slow': 'not finished',
};

/** A ghost may have the name of somebody who is here. */
export const racerName = ({ name, run }: Pick<Racer, 'name' | 'run'>): string =>
  run ? name : `${fitted(name, 20)} (ghost)`;

/** Where there is no room for `racerName`. */
export const shortName = ({ players }: Race, { name, run }: Racer): string =>
  !run && players.some((player) => isSamePlayer(player.name, name)) ? 'ghost' : name;

/** Their time or, until they have one, their food. */
export function progressText(race: Race, { finishTime, runner: { game } }: Racer): string {
  return finishTime === undefined ? `${game.eaten}/${game.food}` : timeText(race.milliseconds(finishTime));
}

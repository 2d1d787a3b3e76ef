import { type Day, isDay } from '../mazer/daily/calendar';
import { DAILY_PREFIX, dailyName, dailyOptions } from '../mazer/daily/daily-maze';
import type { Home } from './home';
import { mapOf, type NamedMap } from './library';
import { attemptsOnMaps } from './records/attempts';

/** Made afresh, so that no file of the same name can stand in for it. */
export const dailyMap = (day: Day): NamedMap => mapOf({ name: dailyName(day), maze: dailyOptions(day) });

/** Each time that a player cleared a daily maze, however it was opened. An unreadable folder is an `InputError`. */
export function dailyClearances(home: Home, player: string | undefined): { day: Day; date: Day }[] {
  return attemptsOnMaps(home, player, DAILY_PREFIX).flatMap(({ map, attempts }) => {
    const day = map.slice(DAILY_PREFIX.length);
    return isDay(day) ? attempts.filter(({ cleared }) => cleared).map(({ date }) => ({ day, date })) : [];
  });
}

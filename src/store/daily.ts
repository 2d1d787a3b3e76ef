import { attempt, InputError } from '../core/input-error';
import { type Day, isDay } from '../mazer/daily/calendar';
import { DAILY_PREFIX, dailyName, dailyOptions } from '../mazer/daily/daily-maze';
import { mapOf, type NamedMap } from './library';
import type { Records } from './results/results';

/** Made afresh, so that no file of the same name can stand in for it. */
export const dailyMap = (day: Day): NamedMap => mapOf({ name: dailyName(day), maze: dailyOptions(day) });

/** Each time that the player cleared a daily maze, however it was opened. An unreadable folder is an `InputError`. */
export function dailyClearances(records: Records): { day: Day; date: Day }[] {
  return records.attemptsOnMaps(DAILY_PREFIX).flatMap(({ course, isCleared, date }) => {
    const day = course?.name.slice(DAILY_PREFIX.length) ?? '';
    return isCleared && date && isDay(day) ? [{ day, date }] : [];
  });
}

/** A daily maze is a puzzle, so par's route is kept back until the player has cleared it, at any difficulty. */
export function isParWithheld(records: Records, { name }: { readonly name: string }): boolean {
  const day = name.slice(DAILY_PREFIX.length);
  if (!isDay(day) || name !== dailyName(day)) return false;
  const attempts = attempt(() => records.attemptsOnMaps(name));
  return attempts instanceof InputError || !attempts.some(({ isCleared }) => isCleared);
}

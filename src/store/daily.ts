import { attempt, InputError } from '../core/input-error';
import { type Day, isDay } from '../mazer/daily/calendar';
import { DAILY_PREFIX, dailyName, dailyOptions } from '../mazer/daily/daily-maze';
import { mapOf, type NamedMap } from './library';
import type { Records } from './results/results';

/** Made afresh, so that no file of the same name can stand in for it. */
export const dailyMap = (day: Day): NamedMap => mapOf({ name: dailyName(day), maze: dailyOptions(day) });

/** The days whose maze the player cleared on the day, however it was opened. An unreadable folder is an `InputError`. */
export function daysClearedOnTime(records: Records): Set<Day> {
  const attempts = records.attemptsOnMaps(DAILY_PREFIX);
  return new Set(
    attempts.flatMap(({ course, isCleared, date = '' }) => (isCleared && course?.name === dailyName(date) ? date : [])),
  );
}

/** A daily maze is a puzzle, so par's route is kept back until the player has cleared it, at any difficulty. */
export function isParWithheld(records: Records, { name }: { readonly name: string }): boolean {
  const day = name.slice(DAILY_PREFIX.length);
  if (!isDay(day) || name !== dailyName(day)) return false;
  const attempts = attempt(() => records.attemptsOnMaps(name));
  return attempts instanceof InputError || !attempts.some(({ isCleared }) => isCleared);
}

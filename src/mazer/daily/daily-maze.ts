import { wrapped } from '../../core/numbers';
import { Random } from '../../core/random';
import type { MapOptions } from '../map/generate/generate';
import { type Day, dayNumber } from './calendar';

// A day's maze is a promise to users. These are its own, so that a new style or default cannot change it.
const STYLES = ['corridors', 'rooms', 'caves'] as const;
const LEAST_FOOD = 9;
/** Few enough for par to be proved, so that everyone's medals agree. */
const MOST_FOOD = 14;

export const DAILY_PREFIX = 'daily-';

export const dailyName = (day: Day): string => DAILY_PREFIX + day;

/** What to generate for a day. The styles take turns, so that no two days running look alike. */
export function dailyOptions(day: Day): Required<MapOptions> {
  const seed = dailyName(day);
  const food = LEAST_FOOD + new Random(seed).below(MOST_FOOD - LEAST_FOOD + 1);
  return { style: STYLES[wrapped(dayNumber(day), STYLES.length)], seed, food };
}

/** `onTime` are the days whose maze was cleared on the day. Today's does not break a streak until today is over. */
export function streakOn(onTime: ReadonlySet<Day>, today: Day): number {
  const cleared = new Set([...onTime].map(dayNumber));
  const last = dayNumber(today) - Number(!onTime.has(today));
  let days = 0;
  while (cleared.has(last - days)) days++;
  return days;
}

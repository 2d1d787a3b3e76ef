import { wrapped } from '../../core/numbers';
import { Random } from '../../core/random';
import type { MapOptions } from '../map/generate/generate';
import { type Day, dayAfter, dayNumber } from './calendar';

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

/** The days whose maze a player has cleared. */
export interface DailyHistory {
  /** Cleared on the day itself. Only these make a streak. */
  readonly onTime: ReadonlySet<Day>;
  readonly cleared: ReadonlySet<Day>;
}

/** From cleared runs: the day of each one's maze, and the date on which it was run. */
export const historyOf = (runs: readonly { day: Day; date: Day }[]): DailyHistory => ({
  onTime: new Set(runs.filter(({ day, date }) => day === date).map(({ day }) => day)),
  cleared: new Set(runs.map(({ day }) => day)),
});

function daysRunning({ onTime }: DailyHistory, last: Day): number {
  let days = 0;
  for (let day = last; onTime.has(day); day = dayAfter(day, -1)) days++;
  return days;
}

/** Today's maze does not break a streak until today is over. */
export const streakOn = (history: DailyHistory, today: Day): number =>
  daysRunning(history, history.onTime.has(today) ? today : dayAfter(today, -1));

export function longestStreak(history: DailyHistory): number {
  const lastDays = [...history.onTime].filter((day) => !history.onTime.has(dayAfter(day, 1)));
  return Math.max(0, ...lastDays.map((day) => daysRunning(history, day)));
}

import { wrapped } from '../../core/numbers';

/** A date of the Gregorian calendar, as YYYY-MM-DD. It has no time of day, and so no time zone. */
export type Day = string;

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const DAY_MILLISECONDS = 86_400_000;

const partsOf = (day: Day): number[] => day.split('-').map(Number);

function lengthOf(year: number, month: number): number {
  return (Date.UTC(year, month, 1) - Date.UTC(year, month - 1, 1)) / DAY_MILLISECONDS;
}

export function isDay(text: string): boolean {
  const [year, month, date] = partsOf(text);
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && month >= 1 && month <= 12 && date >= 1 && date <= lengthOf(year, month);
}

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  const [year, month, date] = partsOf(day);
  return Date.UTC(year, month - 1, date) / DAY_MILLISECONDS;
}

/** 1970-01-01 was a Thursday. */
const weekdayOf = (day: Day): string => WEEKDAYS[wrapped(dayNumber(day) + 3, 7)];

/** `Friday 1 January 2027`. */
export const describeDay = (day: Day): string =>
  `${weekdayOf(day)} ${partsOf(day)[2]} ${MONTHS[partsOf(day)[1] - 1]} ${partsOf(day)[0]}`;

// Time in a run is counted in half ticks: a tick takes two of them, or one in a dash. Players see only seconds.

import { type Speed, TICK_MILLISECONDS } from '../rules/rules';

/** The first and the last of some ticks that each took half as long. */
export type Dash = readonly [first: number, last: number];

export interface Timed {
  readonly ticks?: number;
  readonly dashes?: readonly Dash[];
  /** In place of the dashes, for a run whose moves are not at hand. */
  readonly halfTicks?: number;
  readonly speed?: Speed;
}

export const halfTickMilliseconds = (speed: Speed): number => TICK_MILLISECONDS[speed] / 2;

/** A run's time. Its score, its medal and its place all go by this. */
export const halfTicksOf = ({ ticks, dashes = [] }: Timed & { readonly ticks: number }): number =>
  dashes.reduce((time, [first, last]) => time - (last - first + 1), 2 * ticks);

/** The same, if it is known. */
export const timeOf = ({ halfTicks, ticks, dashes }: Timed): number | undefined =>
  halfTicks ?? (ticks === undefined ? undefined : halfTicksOf({ ticks, dashes }));

export function millisecondsOf(run: Timed, speed = run.speed): number | undefined {
  const time = timeOf(run);
  return time === undefined || !speed ? undefined : time * halfTickMilliseconds(speed);
}

/** As `0:34.4`. A dash can end a run between tenths, and it is then `0:34.45`, unless that is `cut`. */
export function timeText(milliseconds: number, cut = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = String(milliseconds % 1000).padStart(3, '0');
  const digits = cut || fraction[1] === '0' ? 1 : 2;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}.${fraction.slice(0, digits)}`;
}

/** What the clock reads after so many half ticks. */
export const clockText = (halfTicks: number, speed: Speed): string => timeText(halfTicks * halfTickMilliseconds(speed));

const seconds = (milliseconds: number): string =>
  (Math.abs(milliseconds) / 1000).toFixed(milliseconds % 100 === 0 ? 1 : 2);

/** As `1.4 s`. */
export const secondsText = (milliseconds: number): string => `${seconds(milliseconds)} s`;

/** As `+1.2` for a run that is behind, `-0.4` or `0.0`. */
export const splitText = (milliseconds: number): string =>
  (milliseconds > 0 ? '+' : milliseconds < 0 ? '-' : '') + seconds(milliseconds);

/** A par that is only the best found has a `~`. */
export const parTimeText = ({ exact, ticks }: { exact: boolean; ticks: number }, speed: Speed): string =>
  `${exact ? '' : '~'}${clockText(2 * ticks, speed)}`;

import { grouped } from './text';

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The remainder, never negative: for going round a torus or a menu. */
export const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export interface NumberRange {
  readonly least: number;
  readonly most: number;
  /** None unless given. */
  readonly decimals?: number;
}

export function isInRange(value: unknown, { least, most, decimals = 0 }: NumberRange): value is number {
  return typeof value === 'number' && value >= least && value <= most && Number(value.toFixed(decimals)) === value;
}

export function describeRange({ least, most, decimals }: NumberRange): string {
  const span = `from ${grouped(least)} to ${grouped(most)}`;
  return decimals ? `a number ${span} with at most ${decimals} decimals` : `a whole number ${span}`;
}

/** The item so many places further on, going round. */
export const cycled = <T>(items: readonly T[], item: T, by: number): T =>
  items[wrapped(items.indexOf(item) + by, items.length)];

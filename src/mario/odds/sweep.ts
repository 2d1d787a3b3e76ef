import { InputError } from '../../core/input-error';
import { sum } from '../../core/numbers';
import { grouped, nearestWord, quoted } from '../../core/text';
import { SHARE_FIELDS, valueProblem, WORLD_FIELDS, type World, type WorldField, worldProblem } from '../world/world';

const MOST_POINTS = 10_000;

/** A value of the world and what to set it to. Ranges are not spelt out until their size has been checked. */
export interface Sweep {
  readonly field: WorldField;
  readonly ranges: readonly { readonly from: number; readonly step: number; readonly count: number }[];
}

type Point = Partial<World>;

/** Reads `lives=1..10`, `koopas=0..40:5` or `size=5,10,20`. */
export function parseSweep(text: string): Sweep {
  const [name, values, ...rest] = text.toLowerCase().split('=');
  if (!values || rest.length > 0) throw new InputError('write NAME=VALUES, such as lives=1..10');
  const field = WORLD_FIELDS.find((known) => known === name.trim());
  if (!field) {
    const advice = `did you mean ${nearestWord(name, WORLD_FIELDS)}? The values are ${WORLD_FIELDS.join(', ')}`;
    throw new InputError(`a world has no ${quoted(name)}; ${advice}`);
  }
  const ranges = values.split(',').map((part) => {
    const match = /^(-?\d{1,12})(?:\.\.(-?\d{1,12})(?::([1-9]\d{0,11}))?)?$/.exec(part.trim());
    if (!match) throw new InputError(`${quoted(part)} is not a whole number or a range such as 1..10 or 0..40:5`);
    const [from, to, step] = [match[1], match[2] ?? match[1], match[3] ?? 1].map(Number);
    return { from, step: to < from ? -step : step, count: Math.floor(Math.abs(to - from) / step) + 1 };
  });
  return { field, ranges };
}

/** Shares `total` out in proportion to `weights`, in whole numbers; the largest remainders get what is left over. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  const shares = weights.map((weight) => Math.floor((total * weight) / whole));
  const remainder = (index: number) => (total * weights[index]) % whole;
  const byRemainder = [...weights.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const index of byRemainder.slice(0, total - sum(shares))) shares[index]++;
  return shares;
}

/** "Nothing" absorbs a change in the other shares. When it is swept itself, those that are not swept absorb it. */
function worldAt(base: World, point: Point): World {
  const refuse = (reason: string) => {
    const name = Object.entries(point).map(([field, value]) => `${field}=${value}`);
    return new InputError(`the sweep point ${name.join(' ')} is impossible: ${reason}`);
  };
  for (const field of WORLD_FIELDS) {
    const problem = valueProblem(field, point[field] ?? base[field]);
    if (problem) throw refuse(problem);
  }
  const world = { ...base, ...point };
  const absorbing = SHARE_FIELDS.filter((field) =>
    'nothing' in point ? !(field in point) && base[field] > 0 : field === 'nothing',
  );
  const taken = sum(SHARE_FIELDS.filter((field) => !absorbing.includes(field)).map((field) => world[field]));
  if (taken > 100)
    throw refuse(`the shares would sum to at least ${taken}; sweep lower values, or lower another share`);
  const shares = apportion(
    100 - taken,
    absorbing.map((field) => base[field] || 1),
  );
  for (const [index, field] of absorbing.entries()) world[field] = shares[index];
  const problem = worldProblem(world);
  if (problem) throw refuse(problem.message);
  return world;
}

/** Every crossing of the sweeps, the last one changing fastest. Throws if any of them cannot be played. */
export function sweepWorlds(base: World, sweeps: readonly Sweep[]): World[] {
  const size = sweeps.reduce((product, { ranges }) => product * sum(ranges.map(({ count }) => count)), 1);
  if (size > MOST_POINTS) {
    throw new InputError(`the sweep has ${grouped(size)} points; use ${grouped(MOST_POINTS)} at most`);
  }
  let points: Point[] = [{}];
  for (const { field, ranges } of sweeps) {
    const values = ranges.flatMap(({ from, step, count }) => Array.from({ length: count }, (_, n) => from + n * step));
    points = points.flatMap((point) => values.map((value) => ({ ...point, [field]: value })));
  }
  return points.map((point) => worldAt(base, point));
}

import { clamp, sum } from '../../core/numbers';
import { MOST_CELLS, MOST_VALUES, SHARE_FIELDS, type World, type WorldField } from '../world/world';
import { apportion } from './sweep';

export type WorldLimits = Readonly<Record<'levels' | 'size' | 'lives', number>>;

/** A curve has at most so many steps. */
const CURVE_STEPS = 20;

/** The values that one number may take while the others stay as they are, or make room. */
export function rangeOf({ levels, size }: World, field: WorldField, limits: WorldLimits = MOST_VALUES) {
  const within = (limit: number, fitting: number) => Math.min(limit, Math.floor(fitting));
  if (field === 'levels') return { least: 1, most: size === 1 ? 1 : within(limits.levels, MOST_CELLS / size ** 2) };
  if (field === 'size') return { least: levels > 1 ? 2 : 1, most: within(limits.size, Math.sqrt(MOST_CELLS / levels)) };
  return field === 'lives' ? { least: 1, most: limits.lives } : { least: 0, most: 100 };
}

/**
 * The world with one number changed, as nearly as a valid world allows. As in a sweep, "nothing" makes room for a
 * share. When it has none left, or is itself changed, the other shares do, in proportion. Those that are `kept` give
 * way last.
 */
export function withValue(
  base: World,
  field: WorldField,
  value: number,
  { limits, kept = [] }: { limits?: WorldLimits; kept?: readonly WorldField[] } = {},
): World {
  const { least, most } = rangeOf(base, field, limits);
  const world = { ...base, [field]: clamp(value, least, most) };
  const others = SHARE_FIELDS.filter((one) => one !== field);
  const free = others.filter((one) => !kept.includes(one));
  const groups = [
    free.filter((one) => one === 'nothing'),
    free.filter((one) => one !== 'nothing'),
    others.filter((one) => one === 'nothing'),
    others,
  ];
  for (const group of groups.filter(({ length }) => length > 0)) {
    const held = sum(group.map((one) => world[one]));
    const total = Math.max(0, held + 100 - sum(SHARE_FIELDS.map((one) => world[one])));
    const shares = apportion(
      total,
      group.map((one) => (held > 0 ? world[one] : 1)),
    );
    for (const [index, one] of group.entries()) world[one] = shares[index];
  }
  return world;
}

/** Round values of one number, from its least to somewhat past the present one, to draw a curve through. */
export function curveValues(world: World, field: WorldField, limits?: WorldLimits): number[] {
  const { least, most } = rangeOf(world, field, limits);
  const tops = Array.from({ length: 7 }, (_, power) => [10, 20, 50].map((top) => top * 10 ** power)).flat();
  const top = SHARE_FIELDS.includes(field) ? 100 : (tops.find((one) => one > world[field]) ?? most);
  const step = top <= CURVE_STEPS ? 1 : top / (top % CURVE_STEPS === 0 ? CURVE_STEPS : CURVE_STEPS / 2);
  return [...new Set(Array.from({ length: top / step + 1 }, (_, index) => clamp(index * step, least, most)))];
}

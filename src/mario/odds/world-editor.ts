import { clamp, sum } from '../../core/numbers';
import { MOST_CELLS, MOST_VALUES, SHARE_FIELDS, type World, type WorldField } from '../world/world';
import { apportion } from './sweep';

export type WorldLimits = Readonly<Record<'levels' | 'size' | 'lives', number>>;

/** A curve has at most so many steps. */
const CURVE_STEPS = 20;

/** The values that one number may take while the others stay as they are, or make room. */
function rangeOf({ levels, size }: World, field: WorldField, limits: WorldLimits = MOST_VALUES) {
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
function withValue(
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
function curveValues(world: World, field: WorldField, limits?: WorldLimits): number[] {
  const { least, most } = rangeOf(world, field, limits);
  const tops = Array.from({ length: 7 }, (_, power) => [10, 20, 50].map((top) => top * 10 ** power)).flat();
  const top = SHARE_FIELDS.includes(field) ? 100 : (tops.find((one) => one > world[field]) ?? most);
  const step = top <= CURVE_STEPS ? 1 : top / (top % CURVE_STEPS === 0 ? CURVE_STEPS : CURVE_STEPS / 2);
  return [...new Set(Array.from({ length: top / step + 1 }, (_, index) => clamp(index * step, least, most)))];
}

const MOST_DIGITS = 8;
/** A digit that comes so many milliseconds after the last starts a new number. */
const PAUSE = 1200;

/** A world whose numbers are changed one at a time, and which is valid after every key. */
export class WorldEditor {
  field: WorldField = 'levels';
  /** What has been typed into the field. It may be on its way to a valid number, as `1` is to a size of `12`. */
  digits: string | undefined;
  /** The world before this field's changes. Each starts from it, so a change that is taken back leaves no trace. */
  private base: World;
  /** Shares that were typed make room last, so that typing all five gives just those. */
  private typed: WorldField[] = [];
  private lastDigitAt = Infinity;

  constructor(
    public world: World,
    private readonly limits?: WorldLimits,
  ) {
    this.base = world;
  }

  get range(): { least: number; most: number } {
    return rangeOf(this.world, this.field, this.limits);
  }

  /** The worlds that stepping this field leads through, at round values and at the present one. */
  get curve(): World[] {
    const { world, field, limits } = this;
    const base = this.digits === undefined ? this.base : world;
    const values = [...new Set([...curveValues(world, field, limits), world[field]])].sort((a, b) => a - b);
    return values.map((value) => withValue(base, field, value, { limits }));
  }

  load(world: World): void {
    this.world = world;
    this.typed = [];
    this.focus(this.field);
  }

  focus(field: WorldField): void {
    this.field = field;
    this.base = this.world;
    this.digits = undefined;
  }

  /** So many steps up, or down. A large number has large steps: from 100 they are tens, from 1,000 hundreds. */
  step(steps: number): void {
    if (this.digits !== undefined) this.focus(this.field);
    const { base, field, limits } = this;
    const value = this.world[field];
    const size = SHARE_FIELDS.includes(field) ? 1 : 10 ** Math.max(0, String(value - Number(steps < 0)).length - 2);
    this.typed = [];
    this.world = withValue(base, field, value + steps * size, { limits });
  }

  /** The first digit replaces what the field held. `now` is in milliseconds. */
  type(digit: string, now: number): void {
    const earlier = now - this.lastDigitAt < PAUSE ? (this.digits ?? '') : '';
    this.lastDigitAt = now;
    this.setDigits((earlier + digit).slice(0, MOST_DIGITS));
  }

  /** What is left is typed on, however long that takes. */
  erase(): void {
    this.lastDigitAt = Infinity;
    this.setDigits((this.digits ?? String(this.world[this.field])).slice(0, -1));
  }

  private setDigits(digits: string): void {
    const { base, field, limits } = this;
    this.digits = digits;
    this.typed = [...new Set([...this.typed, field])];
    this.world = digits === '' ? base : withValue(base, field, Number(digits), { limits, kept: this.typed });
  }
}

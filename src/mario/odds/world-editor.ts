import { SHARE_FIELDS, type World, type WorldField } from '../world/world';
import { curveValues, rangeOf, type WorldLimits, withValue } from './adjust';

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

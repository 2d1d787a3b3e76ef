import type { Move, Slots, Stated } from '../read/move';
import { Field, isCell } from '../terms';
import { possibleEvents } from './events';
import { COUNTERS, type Counter, gainOf, type NumberFault, numberFault } from './number-rules';

/** For each number, whether a move prints it as it is after the action. */
export type Sides = Readonly<Record<Counter, boolean>>;
type Values = Readonly<Partial<Record<Counter, Stated>>>;
/** Each number before an action and after it, and the lines that give it. */
export type Printed = Record<Counter, { from?: number; to?: number; before?: Stated; after?: Stated }>;

export const ASKED_SIDES: Sides = { power: false, lives: true, coins: true };
const FIELDS = { power: Field.Power, lives: Field.Lives, coins: Field.Coins } as const;
/** An index has a bit for each number that is not on the side asked for. */
const ALL_SIDES = [false, true].flatMap((power) =>
  [true, false].flatMap((lives) => [true, false].map((coins): Sides => ({ power, lives, coins }))),
);

export const valuesIn = (move: Move | undefined): Values =>
  move ? { power: move.values[Field.Power], lives: move.values[Field.Lives], coins: move.values[Field.Coins] } : {};

/** Whether the text has the number on the other side of the action from where the exercise wants its value. */
export const isMoved = (counter: Counter, slots: Slots): boolean =>
  slots[FIELDS[counter]]?.isAfterAction === !ASKED_SIDES[counter];

/** The numbers around an action, from those of the move before, its own and the next move's. */
export function printedAround(sides: Sides, earlier: Values, own: Values, later: Values, doubted: Counter[] = []) {
  const of = (counter: Counter, first?: Stated, after?: Stated) => {
    const before = doubted.includes(counter) ? undefined : first;
    return { before, after, from: before?.value, to: after?.value };
  };
  return {
    power: sides.power ? of('power', earlier.power, own.power) : of('power', own.power, later.power),
    lives: sides.lives ? of('lives', earlier.lives, own.lives) : of('lives', own.lives, later.lives),
    coins: sides.coins ? of('coins', earlier.coins, own.coins) : of('coins', own.coins, later.coins),
  };
}

/** The sides that a game's first moves leave possible. The likeliest come first. */
export function possibleSides(moves: readonly Move[], start: Values, slots: Slots): Sides[] {
  const values = [start, ...moves.map(valuesIn), {}];
  const events = moves.map(({ action }) => (isCell(action?.cell) ? possibleEvents(action, action.cell) : []));
  const faults = ALL_SIDES.map((sides) => {
    const inMoves = events.flatMap((possible, at) => {
      const printed = printedAround(sides, values[at], values[at + 1], values[at + 2]);
      const found = possible.map((event) => numberFault(event, printed));
      return found.includes(undefined) ? [] : (found.slice(0, 1) as NumberFault[]);
    });
    const isOff = (one: Counter) => !sides[one] && gainOf({ from: start[one]?.value, to: values[1][one]?.value });
    return [...inMoves, ...COUNTERS.filter(isOff).map((one): NumberFault => [`start-${one}`, one])];
  });
  const best = faults.reduce((least, { length }, index) => (length < faults[least].length ? index : least), 0);
  const [powers, lives, coins] = COUNTERS.map((counter, index) => {
    const [asked, bit, isSoPrinted] = [ASKED_SIDES[counter], 4 >> index, isMoved(counter, slots)];
    const lead = faults[best & ~bit].length - faults[best | bit].length;
    const left = faults[best | bit].filter(([, one]) => one === counter);
    const unexplained = left.filter(([cause]) => cause === `${counter}-change`).length;
    // One change could be one slip, unless the text agrees with it.
    if (lead >= 2 * unexplained + (isSoPrinted ? 1 + left.length : 3)) return [!asked];
    if (lead < 0 || (lead < 2 && left.length > 0 && !isSoPrinted)) return [asked];
    return lead > Number(!isSoPrinted) ? [!asked, asked] : [asked, !asked];
  });
  return powers.flatMap((power) => lives.flatMap((lives) => coins.map((coins) => ({ power, lives, coins }))));
}

import type { Move, Slots, Stated } from '../read/move';
import { Field, isCell, isFoe } from '../terms';
import type { CauseId } from './causes';
import { type Interaction, possibleEvents } from './turn';

/** The rules for power, lives and coins, as functions of one move's numbers. */

export const COUNTERS = ['power', 'lives', 'coins'] as const;
export type Counter = (typeof COUNTERS)[number];

/** Each number before an action and after it. Either may be unknown. */
export type Counters = Readonly<Record<Counter, { readonly from?: number; readonly to?: number }>>;

/** `due` is what the rules give, where that is one value. */
export type NumberFault = readonly [cause: CauseId, counter: Counter, due?: number];

const TOP_POWER = 2;
const LAST_COIN = 19;

export const isPower = (power: number | undefined): power is number =>
  power !== undefined && power >= 0 && power <= TOP_POWER;

export const gainOf = ({ from, to }: Counters[Counter]): number | undefined =>
  from === undefined || to === undefined ? undefined : to - from;

const damageOf = ({ cell }: Interaction): number => (cell === 'b' ? 2 : 1);

/** The lives that an event costs, if that is known. */
export function deathsIn(event: Interaction, power: number | undefined): number | undefined {
  if (event.losses === 0) return 0;
  return isPower(power) ? Math.max(0, event.losses - Math.floor(power / damageOf(event))) : undefined;
}

function powerFault(event: Interaction, { power: { from, to }, lives }: Counters): NumberFault | undefined {
  if (!isPower(from) || to === undefined) return undefined;
  const { cell, losses } = event;
  const due = cell === 'm' ? Math.min(from + 1, TOP_POWER) : Math.max(0, from - losses * damageOf(event));
  if (to === due) return undefined;
  if (cell === 'm') return [from === TOP_POWER ? 'power-over' : 'mushroom-power', 'power', due];
  if (losses === 0) return ['power-change', 'power', due];
  const deaths = deathsIn(event, from);
  if (deaths && (to > from || (gainOf(lives) ?? -deaths) === -deaths)) return ['power-after-death', 'power', due];
  return [cell === 'b' ? 'boss-damage' : from > 0 ? 'enemy-damage' : 'enemy-death', 'power', due];
}

function livesFault(event: Interaction, { power, lives, coins }: Counters): NumberFault | undefined {
  const { cell, won, losses } = event;
  const gain = gainOf(lives);
  // Once he has played on without a life, no rule says what follows.
  if (gain === undefined || lives.from === undefined || lives.from <= 0) return undefined;
  const deaths = deathsIn(event, power.from);
  const mayEarn = won || (cell === 'c' && (coins.from ?? LAST_COIN) >= LAST_COIN);
  if (gain >= -(deaths ?? losses) && gain <= -(deaths ?? 0) + Number(mayEarn)) return undefined;
  const due = deaths === undefined ? undefined : lives.from - deaths;
  // No fault in the cost of a fight would add a life.
  if (losses === 0 || gain > 0) return ['lives-change', 'lives', due];
  if (cell === 'b') return ['boss-damage', 'lives', due];
  return [deaths === undefined ? 'lives-change' : power.from === 0 ? 'enemy-death' : 'enemy-damage', 'lives', due];
}

function coinFault({ cell, losses }: Interaction, { coins: { from, to }, lives }: Counters): NumberFault | undefined {
  if (from === undefined || to === undefined || from > LAST_COIN) return undefined;
  const due = cell !== 'c' ? from : from === LAST_COIN ? 0 : from + 1;
  const isLifeDue = cell === 'c' && from === LAST_COIN;
  if (to === due)
    return isLifeDue && gainOf(lives) === 0 ? ['coin-life', 'lives', (lives.to as number) + 1] : undefined;
  if (cell !== 'c') return [losses > 0 && to === 0 ? 'coins-lost' : 'coins-change', 'coins', due];
  if (isLifeDue) return ['coin-life', 'coins', due];
  return [to === 0 && gainOf(lives) === 1 ? 'coin-life-early' : 'coin-count', 'coins', due];
}

/** The lives follow from the power in a lost fight and from the coins at a coin, so there they come second. */
export function numberFault(event: Interaction, counters: Counters): NumberFault | undefined {
  if (isFoe(event.cell) && event.losses === 0) {
    return livesFault(event, counters) ?? powerFault(event, counters) ?? coinFault(event, counters);
  }
  return powerFault(event, counters) ?? coinFault(event, counters) ?? livesFault(event, counters);
}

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

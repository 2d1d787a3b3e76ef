import type { Form } from '../read/form';
import { ACTION, bit, countParts, DIRECTION, Field } from '../record';
import type { CauseId } from './causes';

/** Which line of a move gives a field, and whether by the last or the first of its numbers for it. */
export interface Origin {
  readonly slot: number;
  readonly isLast: boolean;
}

/**
 * One way to understand a whole log. No single line tells which is right, so several are tried against the moves.
 * Some switches are conventions. Others are habits: faults made on every move, past which the rest can be checked.
 */
export interface Reading {
  readonly firstLevel: number;
  readonly firstIndex: number;
  readonly columnFirst: boolean;
  readonly rowsUpward: boolean;
  /** The grid that follows a move has `H` on that move's cell (0), or on that of the move so many later. */
  readonly gridLead: 0 | 1 | 2;
  readonly step: 'next' | 'direction-of-arrival' | 'acts-ahead' | 'position-after';
  readonly counts: 'after' | 'counts-before' | 'lives-before' | 'coins-before';
  readonly power: 'before' | 'power-after';
  readonly levelFrom: Origin | undefined;
  readonly positionFrom: Origin | undefined;
  readonly powerFrom: Origin | undefined;
  readonly livesFrom: Origin | undefined;
  readonly coinsFrom: Origin | undefined;
  readonly directionFrom: Origin | undefined;
}

/** Each value that each switch may have, the plainest first, with what it costs in faults to believe it. */
export type Choices = { readonly [Switch in keyof Reading]: readonly (readonly [Reading[Switch], number])[] };

const CONVENTION = 0.05;
const RARE_CONVENTION = 0.3;
/** A habit must explain more than one slip does, unless the order of the lines already suggests it. */
const HABIT = 1.2;
const EVIDENT_HABIT = 0.9;
/** In Mazer's own wording, even a few slips are likelier than another layout. */
const NOT_OWN = 3.5;

function originsOf({ slots }: Form, field: Field): Choices['levelFrom'] {
  const isCount = field === Field.Lives || field === Field.Coins;
  const stating = slots.flatMap(({ fields }, slot) => (fields & bit(field) ? [slot] : []));
  const inPassing = slots.flatMap(({ first }, slot) => (first[field] ? [slot] : []));
  const candidates = stating.length > 0 ? stating : inPassing;
  if (isCount || field === Field.Direction) candidates.reverse();
  else candidates.sort((a, b) => countParts(slots[b].fields) - countParts(slots[a].fields));
  const origins = candidates.flatMap((slot) => {
    const isTwice = slots[slot].first[field] !== slots[slot].last[field];
    return (isTwice ? [isCount, !isCount] : [isCount]).map((isLast) => ({ slot, isLast }));
  });
  return origins.length === 0 ? [[undefined, 0]] : origins.map((origin, index) => [origin, index * CONVENTION]);
}

export function countsPrecedeAction({ slots }: Form): boolean {
  const lives = slots.findIndex(({ fields }) => fields & bit(Field.Lives));
  const action = slots.findIndex(({ fields }) => fields & ACTION);
  return lives >= 0 && (lives < action || (lives === action && slots[lives].countsPrecedeAction));
}

export const axesNamed = ({ slots }: Form): boolean => slots.some((slot) => slot.axesNamed);
export const isOwnWording = ({ slots }: Form): boolean => slots.some((slot) => slot.isOwnWording);

export function choicesFor(form: Form, hasGrids: boolean): Choices {
  const own = isOwnWording(form) ? NOT_OWN : 0;
  const either = <T>(plain: T, ...others: (readonly [T, number] | false)[]): (readonly [T, number])[] => [
    [plain, 0],
    ...others.filter((other) => other !== false).map(([value, cost]) => [value, cost + own] as const),
  ];
  const hasDirections = (form.fields & DIRECTION) !== 0;
  const isEvident = countsPrecedeAction(form);
  return {
    firstLevel: either(1, [0, CONVENTION]),
    firstIndex: either(0, [1, CONVENTION]),
    columnFirst: either(false, [true, axesNamed(form) ? HABIT : RARE_CONVENTION]),
    rowsUpward: either(false, hasGrids && [true, 2 * RARE_CONVENTION]),
    gridLead: either<Reading['gridLead']>(0, hasGrids && [1, CONVENTION], hasGrids && [2, 2 * RARE_CONVENTION]),
    step: either<Reading['step']>(
      'next',
      hasDirections && ['direction-of-arrival', HABIT],
      hasDirections && ['acts-ahead', HABIT + RARE_CONVENTION],
      ['position-after', HABIT + 2 * RARE_CONVENTION],
    ),
    counts: either<Reading['counts']>(
      'after',
      ['counts-before', isEvident ? EVIDENT_HABIT : HABIT + CONVENTION],
      ['lives-before', isEvident ? 2 * EVIDENT_HABIT : HABIT],
      ['coins-before', isEvident ? 2 * EVIDENT_HABIT : HABIT],
    ),
    power: either<Reading['power']>('before', ['power-after', HABIT]),
    levelFrom: originsOf(form, Field.Level),
    positionFrom: originsOf(form, Field.Row),
    powerFrom: originsOf(form, Field.Power),
    livesFrom: originsOf(form, Field.Lives),
    coinsFrom: originsOf(form, Field.Coins),
    directionFrom: originsOf(form, Field.Direction),
  };
}

const hasHabits = ({ step, counts, power }: Reading): boolean =>
  step !== 'next' || counts !== 'after' || power !== 'before';

export const isOwnLayout = (reading: Reading): boolean =>
  reading.firstLevel === 1 &&
  reading.firstIndex === 0 &&
  reading.gridLead === 0 &&
  !reading.columnFirst &&
  !reading.rowsUpward &&
  !hasHabits(reading);

export type Habit = Extract<CauseId, Reading['step' | 'counts' | 'power'] | 'axes-swapped'>;

/** The conventions in words, by topic. `gridSide` is where a move's grid stands, if it has one. */
export function describeReading(reading: Reading, gridSide: 'before' | 'after' | undefined): Record<string, string> {
  const order = reading.columnFirst ? '(column, row)' : '(row, column)';
  const upward = reading.rowsUpward ? ', with rows counted upward' : '';
  const isAhead = reading.gridLead > (gridSide === 'before' ? 1 : 0);
  return {
    levels: `levels count from ${reading.firstLevel}`,
    positions: `positions are ${order} from ${reading.firstIndex}${upward}`,
    ...(gridSide && {
      grids: `the grid comes ${gridSide} its move, with H on ${isAhead ? 'the next' : 'that'} position`,
    }),
  };
}

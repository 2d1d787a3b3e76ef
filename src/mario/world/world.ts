import { describeRange, isInRange, sum } from '../../core/numbers';
import { grouped } from '../../core/text';

/** The eight values of a world file, in its order. */
export const WORLD_FIELDS = ['levels', 'size', 'lives', 'coins', 'nothing', 'goombas', 'koopas', 'mushrooms'] as const;
export type WorldField = (typeof WORLD_FIELDS)[number];
export type World = Readonly<Record<WorldField, number>>;

/** The five that are percentages. */
export const SHARE_FIELDS = WORLD_FIELDS.slice(3);

export const FIELD_NAMES: Readonly<Record<WorldField, string>> = {
  levels: 'the number of levels',
  size: 'the grid size',
  lives: 'the number of lives',
  coins: 'the coin share',
  nothing: 'the share of nothing',
  goombas: 'the Goomba share',
  koopas: 'the Koopa share',
  mushrooms: 'the mushroom share',
};

export const LARGEST_SIZE = 2_000;
export const MOST_VALUES = { levels: 10_000, size: LARGEST_SIZE, lives: 1_000_000 };
const LIMITS: Partial<World> = MOST_VALUES;
export const MOST_CELLS = 100_000_000;

export interface WorldProblem {
  readonly field: WorldField;
  readonly message: string;
}

export function worldOf(values: readonly number[]): World {
  const [levels, size, lives, coins, nothing, goombas, koopas, mushrooms] = values;
  return { levels, size, lives, coins, nothing, goombas, koopas, mushrooms };
}

export const valuesOf = (world: World): number[] => WORLD_FIELDS.map((field) => world[field]);

/** A world's file, as the exercise has it. */
export const formatWorld = (world: World): string => `${valuesOf(world).join('\n')}\n`;

/** A world as one word, `3-10-3-25-47-8-8-12`, which a command takes in place of a file. */
export const spelledOut = (world: World): string => valuesOf(world).join('-');

/** What is wrong with one value, taken alone. */
export function valueProblem(field: WorldField, value: number): string | undefined {
  const range = { least: field in LIMITS ? 1 : 0, most: LIMITS[field] ?? 100 };
  if (isInRange(value, range)) return undefined;
  const fault = value < 0 ? ', which is negative' : value % 1 > 0 ? ', a fraction' : '';
  return `${FIELD_NAMES[field]} is ${value}${fault}; use ${describeRange(range)}`;
}

/** The first reason why a world cannot be played. */
export function worldProblem(world: World): WorldProblem | undefined {
  for (const field of WORLD_FIELDS) {
    const message = valueProblem(field, world[field]);
    if (message) return { field, message };
  }
  const { levels, size } = world;
  if (size === 1 && levels > 1) {
    return { field: 'size', message: 'a 1x1 level cannot hold both a boss and a warp pipe; use a size of 2 or more' };
  }
  if (levels * size * size > MOST_CELLS) {
    const cells = `${grouped(levels)} levels of ${size}x${size} are ${grouped(levels * size * size)} cells`;
    return { field: 'size', message: `${cells}; use fewer or smaller levels, to ${grouped(MOST_CELLS)} at most` };
  }
  const shares = SHARE_FIELDS.map((field) => world[field]);
  if (sum(shares) === 100) return undefined;
  const message = `the five shares sum to ${sum(shares)} (${shares.join(' + ')}); make them sum to 100`;
  return { field: 'mushrooms', message };
}

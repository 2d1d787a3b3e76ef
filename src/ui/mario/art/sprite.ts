import { clamp } from '../../../core/numbers';

/** Rows of pixels, top first. Each letter is one of the theme's `inks`, and a dot lets the ground show. */
export type Sprite = readonly string[];

/** Cuts up a drawing in which sprites stand side by side, with spaces between them. */
export function sheet<Name extends string>(names: readonly Name[], drawing: string): Record<Name, Sprite> {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const sprites = names.map((name, column) => [name, rows.map((row) => row[column])]);
  return Object.fromEntries(sprites);
}

export const ITEMS = ['coin', 'mushroom', 'goomba', 'koopa', 'boss', 'pipe'] as const;
/** Mario at each power level. He is drawn facing right, as are the others. */
export const HEROES = ['pl0', 'pl1', 'pl2'] as const;

export type Items = Readonly<Record<(typeof ITEMS)[number], Sprite>>;
export type Heroes = Readonly<Record<(typeof HEROES)[number], Sprite>>;

/** A log may tell a power level that does not exist. */
export const heroIn = (sprites: Heroes, power = 0): Sprite => sprites[HEROES[clamp(power, 0, HEROES.length - 1)]];

export const upsideDown = (sprite: Sprite): Sprite => sprite.toReversed();
export const flattened = (sprite: Sprite): Sprite =>
  sprite.filter((_, row) => row % 3 === 2 || row === sprite.length - 1);

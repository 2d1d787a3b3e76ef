import type { Size } from '../../kit/canvas';
import { HEROES_8, HEROES_12, ITEMS_8, ITEMS_12 } from './large-tiles';
import { HEROES_6, ITEMS_4, ITEMS_6 } from './small-tiles';
import type { Heroes, Items } from './sprite';

/** How cells become pixels. `pitch` is a cell's side, which may leave room around its sprite. */
export interface Tiling {
  readonly items: Items;
  readonly heroes: Heroes;
  readonly scale: number;
  readonly pitch: number;
}

/** Largest first. In the small ones Mario is a size larger than his cell, so that he has a face and stands out. */
const TILINGS: readonly Tiling[] = [
  { items: ITEMS_12, heroes: HEROES_12, scale: 2, pitch: 24 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 2, pitch: 16 },
  { items: ITEMS_12, heroes: HEROES_12, scale: 1, pitch: 12 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 1, pitch: 8 },
  { items: ITEMS_6, heroes: HEROES_8, scale: 1, pitch: 6 },
  { items: ITEMS_4, heroes: HEROES_6, scale: 1, pitch: 4 },
];

/** The largest sprites of which so many fit across and down, spaced out if there is room. Failing that, the smallest. */
export function tilingFor({ width, height }: Size, across: number, down = across): Tiling {
  const room = Math.floor(Math.min(width / across, (2 * height) / down));
  const tiling = TILINGS.find(({ pitch }) => pitch <= room) ?? TILINGS[TILINGS.length - 1];
  return { ...tiling, pitch: Math.max(tiling.pitch, Math.min(room, tiling.pitch + 3)) };
}

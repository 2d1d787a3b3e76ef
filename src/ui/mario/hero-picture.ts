import { foeOf, type ShownMove } from '../../mario/show/move';
import type { Animation } from '../../mario/show/pace';
import type { Picture } from './art/picture';
import { HEART, heroIn, type Sprite, type Tiling } from './art/sprites';
import { kindOf } from './letters';

export interface Hero {
  readonly position: number;
  readonly power: number;
  readonly facesLeft: boolean;
  /** The cells that he came by, ending with this one. */
  readonly trail: readonly number[];
  /** What is playing out on his cell. */
  readonly event?: HeroEvent;
}

export interface HeroEvent {
  readonly animation: Animation;
  readonly progress: number;
  readonly move: ShownMove;
}

/** A larger patch is only an outline, or it would flash as it moves. */
const LARGEST_FILLED_PATCH = 12;
const FIGHTS: readonly Animation[] = ['meeting', 'jump', 'outcome', 'death'];

/** A sprite, and how far it stands to the right of the middle and above the floor, as shares of its cell. */
type Figure = readonly [sprite: Sprite, across: number, up: number, isMirrored: boolean];

/** They face each other, he drops on the foe, and the loser sinks out of the cell. */
function fightFigures(hero: Sprite, foe: Sprite, { animation, progress, move }: HeroEvent): Figure[] {
  const foeAt = (across: number, up: number): Figure => [foe, across, up, true];
  if (animation === 'meeting') return [[hero, -0.4, 0, false], foeAt(0.25, 0)];
  if (animation === 'jump') return [foeAt(0, 0), [hero, 0, 0.8 - 0.3 * progress, false]];
  if (animation === 'death') return [[hero.toReversed(), 0, -0.3 * progress, false]];
  if (move.action !== foeOf(move)?.won) return [[hero, 0.3 * progress - 0.3, 0, false]];
  return [foeAt(0, -0.3 - 0.7 * progress), [hero, 0, 0.4 * (1 - progress), false]];
}

function figuresOf({ items, heroes }: Tiling, { power, facesLeft, event }: Hero): Figure[] {
  const hero = heroIn(heroes, power);
  const heroAt = (up: number): Figure => [hero, 0, up, facesLeft];
  if (!event) return [heroAt(0)];
  const { animation, progress, move } = event;
  const foe = kindOf(foeOf(move)?.cell ?? 0);
  if (foe && FIGHTS.includes(animation)) return fightFigures(hero, items[foe.key], event);
  if (animation === 'warp') return [heroAt(0.3 - 1.1 * progress), [items.pipe, 0, -0.3, false]];
  if (animation === 'arrival') return [heroAt(0)];
  const prize = animation === 'extra-life' ? HEART : items[animation === 'coin' ? 'coin' : 'mushroom'];
  return [heroAt(0), [prize, 0, 0.4 + 0.6 * progress, false]];
}

/** Mario on a patch of colour, so that he is found at a glance. Whatever happens to him stays within that patch. */
export function drawHero(picture: Picture, cellX: number, cellY: number, tiling: Tiling, hero: Hero): void {
  const { pitch, heroes, scale } = tiling;
  const { inks } = picture;
  const side = Math.max(pitch, heroIn(heroes).length * scale);
  const [x, y] = [cellX, cellY].map((corner) => corner + ((pitch - side) >> 1));
  const { animation, progress = 0, move } = hero.event ?? {};
  const isResult = move && (animation === 'outcome' || animation === 'death');
  const colour = !isResult ? inks.X : move.action === foeOf(move)?.won ? inks.l : inks.d;
  if (side > LARGEST_FILLED_PATCH) picture.outline(x, y, side, colour);
  else picture.box(x, y, side, side, colour);
  const out = animation === 'arrival' ? Math.round(2 * side * (1 - progress)) : 0;
  if (out > 0) picture.outline(x - out, y - out, side + 2 * out, inks.X);
  for (const [sprite, across, up, isMirrored] of figuresOf(tiling, hero)) {
    const left = x + ((side - sprite[0].length * scale) >> 1) + Math.round(across * side);
    const top = y + side - sprite.length * scale - Math.round(up * side);
    picture.sprite(sprite, left, top, { scale, isMirrored, within: { x, y, side } });
  }
}

import { COLUMN_STEP, type Direction, ROW_STEP } from '../../core/direction';
import { clamp } from '../../core/numbers';
import { foeOf, type ShownMove } from '../../mario/show/move';
import type { Animation } from '../../mario/show/pace';
import { SMALL_HEART } from './art/close-up-sprites';
import type { Picture } from './art/picture';
import { flattened, heroIn, type Items, type Sprite, upsideDown } from './art/sprite';
import type { Tiling } from './art/tilings';
import { kindOf } from './letters';

export interface Hero {
  readonly position: number;
  readonly power: number;
  readonly facesLeft: boolean;
  /** The cells that he came by, ending with this one. */
  readonly trail: readonly number[];
  readonly next?: Direction;
  /** What is playing out on his cell. */
  readonly event?: HeroEvent;
}

export interface HeroEvent {
  readonly animation: Animation;
  readonly progress: number;
  readonly move: ShownMove;
}

/** A larger one is only an outline, or it would flash as it moves. */
const LARGEST_FILLED_MARKER = 12;
const FIGHTS: readonly Animation[] = ['meeting', 'jump', 'outcome', 'death'];

/** The patch of colour that Mario stands on, so that he can be found at a glance. */
class Marker {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;

  /** It is centred on his cell, and `wider` than a square by the room for a foe. */
  constructor(
    private readonly picture: Picture,
    cell: { x: number; y: number },
    private readonly tiling: Tiling,
    wider: number,
  ) {
    const { pitch, heroes, scale } = tiling;
    this.height = Math.max(pitch, heroIn(heroes).length * scale);
    this.width = this.height + wider;
    this.x = clamp(cell.x + ((pitch - this.width) >> 1), 0, picture.width - this.width);
    this.y = cell.y + ((pitch - this.height) >> 1);
    picture.outline(this.x, this.y, this.width, this.height, picture.inks.X);
    if (this.height > LARGEST_FILLED_MARKER) return;
    picture.box(this.x, this.y, this.width, this.height, picture.inks.X);
    // A foe stands out better from plain black or white.
    picture.box(this.x + this.height, this.y, wider, this.height, picture.inks.D);
  }

  /** Stands a sprite `across` of the way from the marker's left to its right, and `up` of its height off the floor. */
  place(sprite: Sprite, across = 0.5, up = 0, isMirrored = false): void {
    const { scale } = this.tiling;
    const x = this.x + Math.floor(across * (this.width - sprite[0].length * scale));
    const y = this.y + this.height - sprite.length * scale - Math.round(up * this.height);
    this.picture.sprite(sprite, x, y, { scale, isMirrored });
  }

  ring(distance: number, colour: number): void {
    const out = Math.max(1, Math.round(distance));
    this.picture.outline(this.x - out, this.y - out, this.width + 2 * out, this.height + 2 * out, colour);
  }

  /** A small arrowhead on one side. */
  point(direction: Direction): void {
    const [across, down] = [COLUMN_STEP[direction], ROW_STEP[direction]];
    const length = this.height >> 2;
    for (let out = 0; out < length; out++) {
      const breadth = 2 * (length - out) - (this.height % 2);
      const along = (step: number) =>
        step === 0 ? (this.height - breadth) / 2 : step > 0 ? this.height + out : -1 - out;
      const [width, height] = across === 0 ? [breadth, 1] : [1, breadth];
      this.picture.box(this.x + along(across), this.y + along(down), width, height, this.picture.inks.X);
    }
  }
}

function drawFight(marker: Marker, { inks }: Picture, hero: Sprite, foe: Sprite, event: HeroEvent): void {
  const { animation, progress, move } = event;
  const isOpen = animation === 'meeting' || animation === 'jump';
  const hasWon = !isOpen && move.action === foeOf(move)?.won;
  if (!isOpen) marker.ring(1, hasWon ? inks.g : inks.d);
  // Just short of the far side, which leaves a pixel clear.
  marker.place(hasWon ? flattened(foe) : foe, 0.99, 0, true);
  if (animation === 'meeting') marker.place(hero, 0);
  else if (animation === 'jump') marker.place(hero, 0.3 + 0.7 * progress, 0.2 + 0.3 * progress);
  else marker.place(animation === 'death' ? upsideDown(hero) : hero, 0.8 * (1 - progress), 0.4 * (1 - progress));
}

/** What rises over his head. */
function prizeOf(animation: Animation | undefined, items: Items): Sprite | undefined {
  if (animation === 'mushroom' || animation === 'power-up') return items.mushroom;
  return animation === 'coin' ? items.coin : animation === 'extra-life' ? SMALL_HEART : undefined;
}

/** Mario on the cell whose corner is at `x`, `y`, with whatever is happening to him there. */
export function drawHero(picture: Picture, x: number, y: number, tiling: Tiling, hero: Hero): void {
  const { items, heroes, scale } = tiling;
  const { event, facesLeft, next } = hero;
  const sprite = heroIn(heroes, hero.power);
  const foe = event && FIGHTS.includes(event.animation) ? kindOf(foeOf(event.move)?.cell ?? 0) : undefined;
  const marker = new Marker(picture, { x, y }, tiling, foe ? items.coin.length * scale + 2 : 0);
  const { animation, progress = 0 } = event ?? {};
  if (event && foe) drawFight(marker, picture, sprite, items[foe.key], event);
  else if (animation === 'warp') {
    const rim = items.pipe.slice(0, items.pipe.length >> 1);
    const rowsLeft = Math.round(sprite.length * (1 - progress));
    if (rowsLeft > 0) marker.place(sprite.slice(0, rowsLeft), 0.5, 0.3, facesLeft);
    marker.place(rim);
  } else {
    if (next !== undefined) marker.point(next);
    marker.place(sprite, 0.5, 0, facesLeft);
  }
  if (animation === 'arrival') marker.ring(2 * marker.height * (1 - progress), picture.inks.X);
  if (animation === 'power-up' || animation === 'extra-life') marker.ring(1 + 2 * progress, picture.inks.Y);
  const prize = prizeOf(animation, items);
  // It is gone by the last frame, so that it is not taken for what the cell above holds.
  if (prize && progress < 1) marker.place(prize, 0.5, 0.85 + 0.5 * progress);
}

import { BOSS } from '../../../mario/rules/constants';
import { type FoeKind, foeOf, type ShownMove } from '../../../mario/show/move';
import type { Animation } from '../../../mario/show/pace';
import {
  BIG_BOSS,
  CHEERING,
  GHOST,
  GRAVE,
  HEART,
  PRINCESS,
  PUFF,
  SMALL_HEART,
  SPARK,
  STAR,
} from '../art/close-up-sprites';
import { HEROES_12, ITEMS_12 } from '../art/large-tiles';
import { flattened, heroIn, type Sprite, upsideDown } from '../art/sprite';
import { kindOf } from '../letters';
import type { SideView } from './side-view';

/** A frame of a close-up. `progress` runs from 0 to 1. */
export interface Moment {
  readonly move: ShownMove;
  readonly previous: ShownMove;
  readonly progress: number;
}

const HERO_X = -9;
const FOE_X = 9;
const FACING_LEFT = { isMirrored: true };

const between = (from: number, to: number, progress: number): number => from + (to - from) * progress;
/** Up and down again. */
const arc = (height: number, progress: number): number => 4 * height * progress * (1 - progress);

const upright = ({ power }: ShownMove): Sprite => heroIn(HEROES_12, power);
const cheering = ({ power }: ShownMove): Sprite => heroIn(CHEERING, power);

function spriteOf(foe: FoeKind | undefined): Sprite {
  const kind = foe && kindOf(foe.cell);
  return !kind || kind.cell === BOSS ? BIG_BOSS : ITEMS_12[kind.key];
}

/** Stars that fly out from a place, and dwindle. */
function burst(
  view: SideView,
  across: number,
  up: number,
  progress: number,
  star = progress < 0.6 ? STAR : SPARK,
): void {
  const reach = between(5, 10, progress);
  for (const turn of [0.03, 0.2, 0.3, 0.47]) {
    const angle = 2 * Math.PI * turn;
    view.place(star, across + Math.round(reach * Math.cos(angle)), up + Math.round(0.8 * reach * Math.sin(angle)));
  }
}

/** Between events. */
export function standing(view: SideView, { move }: Moment): void {
  view.place(upright(move), HERO_X + 1);
}

const pickup =
  (item: Sprite) =>
  (view: SideView, { move, progress }: Moment): void => {
    view.place(move.powerGained > 0 ? cheering(move) : upright(move), HERO_X + 1);
    view.place(item, FOE_X - 3, between(0, 3, progress));
  };

function meeting(view: SideView, { move, previous }: Moment): void {
  const foe = foeOf(move);
  view.place(upright(previous), HERO_X);
  view.place(spriteOf(foe), FOE_X - Number(foe?.cell === BOSS), 0, FACING_LEFT);
}

function jump(view: SideView, { move, previous, progress }: Moment): void {
  view.place(spriteOf(foeOf(move)), between(FOE_X - 1, FOE_X - 3, progress), 0, FACING_LEFT);
  view.place(cheering(previous), between(HERO_X + 2, 1, progress), between(5, 11, Math.sqrt(progress)));
}

function outcome(view: SideView, { move, previous, progress }: Moment): void {
  const foe = foeOf(move);
  if (move.action === foe?.won) {
    view.place(flattened(spriteOf(foe)), FOE_X - 3, 0, FACING_LEFT);
    burst(view, FOE_X - 3, 0, progress);
    view.place(cheering(move), between(FOE_X - 4, HERO_X + 1, progress), between(3, 0, progress) + arc(6, progress));
    return;
  }
  view.place(spriteOf(foe), FOE_X - 2, arc(2, progress), FACING_LEFT);
  const [across, up] = [between(-3, HERO_X - 1, progress), between(8, 0, progress ** 2)];
  const hero = progress < 1 ? upright(previous) : upright(move);
  view.place(move.livesGained < 0 ? upsideDown(hero) : hero, across, up);
  view.place(progress < 1 ? STAR : SPARK, across + 7, up + 9);
}

function bossBeaten(view: SideView, { move, progress }: Moment): void {
  burst(view, FOE_X - 3, 7, progress, STAR);
  view.place(upsideDown(BIG_BOSS), FOE_X - 1, between(2, -11, progress ** 2));
  view.paintFloor();
  for (const side of [-1, 1]) view.place(PUFF, FOE_X - 1 + side * between(4, 7, progress), arc(2, progress));
  view.place(cheering(move), between(-2, HERO_X + 1, progress), between(10, 0, progress));
}

function death(view: SideView, { move, progress }: Moment): void {
  view.place(spriteOf(foeOf(move)), FOE_X - 2, 0, FACING_LEFT);
  view.place(GHOST, HERO_X - 1 + Math.round(Math.sin(progress * 6)), between(0, 6, progress));
}

function extraLife(view: SideView, { move, progress }: Moment): void {
  burst(view, FOE_X - 3, 7, 0.8 * progress, SPARK);
  view.place(cheering(move), HERO_X + 1, arc(3, progress));
  view.place(HEART, FOE_X - 3, between(0, 4, progress));
}

function warp(view: SideView, { move, progress }: Moment): void {
  const pipe = ITEMS_12.pipe.slice(1, 6);
  view.place(upright(move), 0, pipe.length - between(0, 12, progress));
  view.place(pipe, 0);
  view.paintFloor();
  if (progress > 0.6) burst(view, 0, 4, (progress - 0.6) / 0.4, STAR);
}

function arrival(view: SideView, { previous, progress }: Moment): void {
  const hero = progress < 1 && Math.round(progress * 5) % 2 === 1 ? cheering(previous) : upright(previous);
  view.place(hero, between(-22, HERO_X + 1, progress));
}

/** The last frame of a game that was won. */
export function together(view: SideView, move: ShownMove, progress = 1): void {
  view.place(PRINCESS, 6);
  view.place(cheering(move), -7, arc(3, (progress * 2) % 1));
  view.place(SMALL_HEART, -14.5, between(5, 9, progress));
  view.place(SMALL_HEART, 14.5, between(6, 10, progress));
}

/** The last frame of a game that was lost. */
export function mourned(view: SideView, move: ShownMove): void {
  view.place(GRAVE, HERO_X);
  if (foeOf(move)) view.place(spriteOf(foeOf(move)), FOE_X - 1, 0, FACING_LEFT);
}

function rescue(view: SideView, { move, progress }: Moment): void {
  const embrace = 0.55;
  if (progress > embrace) {
    together(view, move, (progress - embrace) / (1 - embrace));
    return;
  }
  // Her cage is hoisted away as he walks up.
  const cage = ['e'.repeat(16), ...Array<string>(14).fill('e..e..e..e..e..e')];
  view.place(PRINCESS, 6);
  view.place(cage, 6, between(0, 22, (progress / embrace) ** 2));
  view.place(upright(move), between(-14, -7, progress / embrace));
}

export const CLOSE_UP_SCENES: Readonly<Record<Animation, (view: SideView, take: Moment) => void>> = {
  arrival,
  meeting,
  coin: pickup(ITEMS_12.coin),
  mushroom: pickup(ITEMS_12.mushroom),
  'power-up': pickup(ITEMS_12.mushroom),
  jump,
  outcome,
  'boss-beaten': bossBeaten,
  death,
  'extra-life': extraLife,
  warp,
  rescue,
};

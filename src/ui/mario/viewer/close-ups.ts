import { BOSS } from '../../../mario/rules/constants';
import { type FoeKind, foeOf, type ShownMove } from '../../../mario/show/move';
import type { CloseUp } from '../../../mario/show/pace';
import { BIG_BOSS, CHEERING, GHOST, GRAVE, HEART, PRINCESS, PUFF, SMALL_HEART, SPARK, STAR } from '../art/cast';
import { HEROES_12, ITEMS_12 } from '../art/large-tiles';
import { heroIn, type Sprite } from '../art/sprite';
import { kindOf } from '../letters';
import type { FilmSet } from './film-set';

/** A frame of a close-up. `progress` runs from 0 to 1. */
export interface Take {
  readonly move: ShownMove;
  readonly previous: ShownMove;
  readonly progress: number;
}

const HERO_MARK = -9;
const FOE_MARK = 9;
const FACING_LEFT = { isMirrored: true };

const between = (from: number, to: number, progress: number): number => from + (to - from) * progress;
/** Up and down again. */
const arc = (height: number, progress: number): number => 4 * height * progress * (1 - progress);
const upsideDown = (sprite: Sprite): Sprite => sprite.toReversed();
const flattened = (sprite: Sprite): Sprite => sprite.filter((_, row) => row % 3 === 2);

const standing = ({ power }: ShownMove): Sprite => heroIn(HEROES_12, power);
const cheering = ({ power }: ShownMove): Sprite => heroIn(CHEERING, power);

function spriteOf(foe: FoeKind | undefined): Sprite {
  const kind = foe && kindOf(foe.cell);
  return !kind || kind.cell === BOSS ? BIG_BOSS : ITEMS_12[kind.key];
}

/** Stars that fly out from a place, and dwindle. */
function burst(set: FilmSet, across: number, up: number, progress: number, star = progress < 0.6 ? STAR : SPARK): void {
  const reach = between(5, 10, progress);
  for (const turn of [0.03, 0.2, 0.3, 0.47]) {
    const angle = 2 * Math.PI * turn;
    set.place(star, across + Math.round(reach * Math.cos(angle)), up + Math.round(0.8 * reach * Math.sin(angle)));
  }
}

function faceOff(set: FilmSet, { move, previous, progress }: Take): void {
  const foe = foeOf(move);
  set.place(standing(previous), HERO_MARK);
  set.place(spriteOf(foe), between(FOE_MARK + 10, FOE_MARK - Number(foe?.cell === BOSS), progress), 0, FACING_LEFT);
}

function clash(set: FilmSet, { move, previous, progress }: Take): void {
  set.place(spriteOf(foeOf(move)), between(FOE_MARK - 1, FOE_MARK - 3, progress), 0, FACING_LEFT);
  set.place(cheering(previous), between(HERO_MARK + 2, 1, progress), between(5, 11, Math.sqrt(progress)));
}

function outcome(set: FilmSet, { move, previous, progress }: Take): void {
  const foe = foeOf(move);
  if (move.action === foe?.won) {
    set.place(flattened(spriteOf(foe)), FOE_MARK - 3, 0, FACING_LEFT);
    burst(set, FOE_MARK - 3, 0, progress);
    set.place(
      cheering(move),
      between(FOE_MARK - 4, HERO_MARK + 1, progress),
      between(3, 0, progress) + arc(6, progress),
    );
    return;
  }
  set.place(spriteOf(foe), FOE_MARK - 2, arc(2, progress), FACING_LEFT);
  const [across, up] = [between(-3, HERO_MARK - 1, progress), between(8, 0, progress ** 2)];
  const hero = progress < 1 ? standing(previous) : standing(move);
  set.place(move.livesGained < 0 ? upsideDown(hero) : hero, across, up);
  set.place(progress < 1 ? STAR : SPARK, across + 7, up + 9);
}

function bossBeaten(set: FilmSet, { move, progress }: Take): void {
  burst(set, FOE_MARK - 3, 7, progress, STAR);
  set.place(upsideDown(BIG_BOSS), FOE_MARK - 1, between(2, -11, progress ** 2));
  set.paintFloor();
  for (const side of [-1, 1]) set.place(PUFF, FOE_MARK - 1 + side * between(4, 7, progress), arc(2, progress));
  set.place(cheering(move), between(-2, HERO_MARK + 1, progress), between(10, 0, progress));
}

function death(set: FilmSet, { move, progress }: Take): void {
  set.place(spriteOf(foeOf(move)), FOE_MARK - 2, 0, FACING_LEFT);
  set.place(GHOST, HERO_MARK - 1 + Math.round(Math.sin(progress * 6)), between(0, 6, progress));
}

function extraLife(set: FilmSet, { move, progress }: Take): void {
  burst(set, FOE_MARK - 3, 7, 0.8 * progress, SPARK);
  set.place(cheering(move), HERO_MARK + 1, arc(3, progress));
  set.place(HEART, FOE_MARK - 3, between(0, 4, progress));
}

function warp(set: FilmSet, { move, progress }: Take): void {
  const pipe = ITEMS_12.pipe.slice(1, 6);
  set.place(standing(move), 0, pipe.length - between(0, 12, progress));
  set.place(pipe, 0);
  set.paintFloor();
  if (progress > 0.6) burst(set, 0, 4, (progress - 0.6) / 0.4, STAR);
}

function arrival(set: FilmSet, { previous, progress }: Take): void {
  const hero = progress < 1 && Math.round(progress * 5) % 2 === 1 ? cheering(previous) : standing(previous);
  set.place(hero, between(-16, 0, progress));
}

/** The last frame of a game that was won. */
export function together(set: FilmSet, move: ShownMove, progress = 1): void {
  set.place(PRINCESS, 6);
  set.place(cheering(move), -7, arc(3, (progress * 2) % 1));
  set.place(SMALL_HEART, -14.5, between(5, 9, progress));
  set.place(SMALL_HEART, 14.5, between(6, 10, progress));
}

/** The last frame of a game that was lost. */
export function mourned(set: FilmSet, move: ShownMove): void {
  set.place(GRAVE, HERO_MARK);
  if (foeOf(move)) set.place(spriteOf(foeOf(move)), FOE_MARK - 1, 0, FACING_LEFT);
}

function rescue(set: FilmSet, { move, progress }: Take): void {
  const meeting = 0.55;
  if (progress > meeting) {
    together(set, move, (progress - meeting) / (1 - meeting));
    return;
  }
  // Her cage is hoisted away as he walks up.
  const cage = ['e'.repeat(16), ...Array<string>(14).fill('e..e..e..e..e..e')];
  set.place(PRINCESS, 6);
  set.place(cage, 6, between(0, 22, (progress / meeting) ** 2));
  set.place(standing(move), between(-14, -7, progress / meeting));
}

export const CLOSE_UP_SCENES: Readonly<Record<CloseUp, (set: FilmSet, take: Take) => void>> = {
  arrival,
  'face-off': faceOff,
  'boss-face-off': faceOff,
  clash,
  outcome,
  'boss-beaten': bossBeaten,
  death,
  'extra-life': extraLife,
  warp,
  rescue,
};

import { Action } from '../rules/action';
import { BOSS } from '../rules/constants';
import { foeOf, type ShownMove } from './move';

/** Each animation, with the milliseconds for which its frames are held. */
const ANIMATIONS = {
  arrival: [110, 110, 110, 110, 110, 600],
  meeting: [500],
  jump: [70, 70, 70],
  outcome: [70, 70, 70, 420],
  'boss-beaten': [90, 90, 90, 90, 90, 400],
  death: [110, 110, 110, 110, 450],
  'extra-life': [110, 110, 110, 110, 600],
  coin: [70, 70, 100],
  mushroom: [70, 70, 110],
  'power-up': [110, 110, 110, 220],
  warp: [400, 130, 130, 130, 130, 400],
  rescue: [200, 130, 130, 130, 130, 160, 160, 160, 160],
} as const;

export type Animation = keyof typeof ANIMATIONS;

/** One frame of the show. */
export interface ShowFrame {
  /** Without one, Mario just stands on his cell. */
  readonly animation?: Animation;
  /** From 0 at an animation's first frame to 1 at its last. */
  readonly progress: number;
  readonly milliseconds: number;
  /** A boss fight or the rescue, which is worth covering the grid for where there is no room beside it. */
  readonly isCloseUp?: boolean;
  /** The frame comes before the move's result, so nothing on the screen may give that away. */
  readonly isSuspense?: boolean;
}

const BEFORE_THE_RESULT: readonly Animation[] = ['arrival', 'meeting', 'jump'];

export const stillFrame = (milliseconds: number): ShowFrame => ({ progress: 1, milliseconds });

const framesOf = (animation: Animation): ShowFrame[] =>
  ANIMATIONS[animation].map((milliseconds, frame, { length }) => ({
    animation,
    progress: length > 1 ? frame / (length - 1) : 1,
    milliseconds,
    isSuspense: BEFORE_THE_RESULT.includes(animation),
  }));

const closeUpOf = (animation: Animation): ShowFrame[] =>
  framesOf(animation).map((frame) => ({ ...frame, isCloseUp: true }));

/** A lull is a run of moves on empty cells. Past this length, hurrying no longer helps and only costs work. */
const LONGEST_HURRIED_LULL = 1300;

/** Each empty move is quicker than the one before, so that the longest hurried lull takes under 3 s. */
function strideMilliseconds(lull: number): number {
  return lull > LONGEST_HURRIED_LULL ? 20 : Math.max(1, Math.round(115 / (1 + (lull - 1) / 15) ** 2));
}

/** The animation that tells what came of a move. A step onto an empty cell has none. */
export function resultOf(move: ShownMove): Animation | undefined {
  const { action, livesGained, powerGained } = move;
  if (livesGained !== 0) return livesGained > 0 ? 'extra-life' : 'death';
  if (foeOf(move)) return action === Action.BeatBoss ? 'boss-beaten' : 'outcome';
  if (action === Action.Mushroom) return powerGained > 0 ? 'power-up' : 'mushroom';
  return action === Action.Coin ? 'coin' : action === Action.Warp ? 'warp' : undefined;
}

/** The grid shows him meet the boss and leave it. The attempts between, which change no cell, are one close-up. */
function bossFrames(move: ShownMove, previous: ShownMove, result: Animation): ShowFrame[] {
  const onGrid = previous.action === Action.LostToBoss ? [] : framesOf('meeting');
  const fight = [...onGrid, ...closeUpOf('meeting'), ...closeUpOf('jump'), ...closeUpOf(result)];
  if (move.outcome === 'won') return [...fight, ...closeUpOf('rescue')];
  return move.action === Action.BeatBoss ? [...fight, stillFrame(700)] : fight;
}

function actionFrames(move: ShownMove, previous: ShownMove, lull: number): ShowFrame[] {
  const [foe, result] = [foeOf(move), resultOf(move)];
  if (!result) return [stillFrame(move.outcome ? 500 : strideMilliseconds(lull))];
  if (!foe) return framesOf(result);
  if (foe.cell === BOSS) return bossFrames(move, previous, result);
  const animations: Animation[] = ['meeting', 'jump', ...(result === 'extra-life' ? ['outcome' as const] : []), result];
  return animations.flatMap(framesOf);
}

/** How the show plays a move: lulls run fast, and events hold. */
export function framesOfMove(move: ShownMove, previous: ShownMove, lull: number): ShowFrame[] {
  if (move.number === 0) return framesOf('arrival');
  return [...(move.level === previous.level ? [] : framesOf('arrival')), ...actionFrames(move, previous, lull)];
}

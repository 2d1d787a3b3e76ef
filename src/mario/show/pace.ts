import { Action } from '../rules/action';
import { foeOf, type ShownMove } from './move';

/** Each animation, with the milliseconds for which its frames are held. */
const ANIMATIONS = {
  arrival: [110, 110, 110, 110, 110, 600],
  meeting: [500],
  jump: [70, 70, 70],
  outcome: [70, 70, 70, 420],
  death: [110, 110, 110, 110, 450],
  'extra-life': [110, 110, 110, 110, 600],
  coin: [70, 70, 100],
  mushroom: [100, 100, 100, 160],
  warp: [400, 130, 130, 130, 130, 400],
} as const;

export type Animation = keyof typeof ANIMATIONS;

/** One frame of the show. */
export interface ShowFrame {
  /** Without one, Mario just stands on his cell. */
  readonly animation?: Animation;
  /** From 0 at an animation's first frame to 1 at its last. */
  readonly progress: number;
  readonly milliseconds: number;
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

/** A lull is a run of moves on empty cells. Past this length, hurrying no longer helps and only costs work. */
const LONGEST_HURRIED_LULL = 1300;

/** Each empty move is quicker than the one before, so that the longest hurried lull takes under 3 s. */
function strideMilliseconds(lull: number): number {
  return lull > LONGEST_HURRIED_LULL ? 20 : Math.max(1, Math.round(115 / (1 + (lull - 1) / 15) ** 2));
}

/** What a move shows, in order. A step onto an empty cell has no animation. */
function animationsOf(move: ShownMove): Animation[] {
  const { action, livesGained } = move;
  const life: Animation[] = livesGained > 0 ? ['extra-life'] : [];
  if (foeOf(move)) return ['meeting', 'jump', livesGained < 0 ? 'death' : 'outcome', ...life];
  if (action === Action.Coin) return ['coin', ...life];
  return action === Action.Mushroom ? ['mushroom'] : action === Action.Warp ? ['warp'] : [];
}

/** How the show plays a move: lulls run fast, and events hold. */
export function framesOfMove(move: ShownMove, previous: ShownMove, lull: number): ShowFrame[] {
  if (move.number === 0) return framesOf('arrival');
  const frames = animationsOf(move).flatMap(framesOf);
  if (move.outcome || move.action === Action.BeatBoss) frames.push(stillFrame(700));
  if (frames.length === 0) frames.push(stillFrame(strideMilliseconds(lull)));
  return move.level === previous.level ? frames : [...framesOf('arrival'), ...frames];
}

import { Action } from '../rules/action';
import { BOSS } from '../rules/constants';
import { foeOf, isEvent, type ShownMove } from './move';

/** The close-ups, each with the milliseconds for which its frames are held. */
const CLOSE_UPS = {
  arrival: [120, 120, 120, 120, 120, 600],
  'face-off': [380],
  'boss-face-off': [300, 300, 450],
  clash: [70, 70, 70],
  outcome: [70, 70, 70, 290],
  'boss-beaten': [140, 140, 140, 140, 140, 900],
  death: [140, 140, 140, 140, 450],
  'extra-life': [110, 110, 110, 110, 600],
  warp: [350, 110, 110, 110, 110, 110, 350],
  rescue: [400, 170, 170, 170, 170, 170, 300, 300, 300, 300, 900],
} as const;

export type CloseUp = keyof typeof CLOSE_UPS;

/** One frame of the show. */
export interface ShowFrame {
  /** Without one, the frame shows the level. */
  readonly closeUp?: CloseUp;
  /** From 0 at a close-up's first frame to 1 at its last. */
  readonly progress: number;
  readonly milliseconds: number;
  /** The frame comes before the move's result, so nothing on the screen may give that away. */
  readonly isSuspense: boolean;
}

const BEFORE_THE_RESULT: readonly CloseUp[] = ['arrival', 'face-off', 'boss-face-off', 'clash'];

export const levelFrame = (milliseconds: number): ShowFrame => ({ progress: 1, milliseconds, isSuspense: false });

const framesOf = (closeUp: CloseUp): ShowFrame[] =>
  CLOSE_UPS[closeUp].map((milliseconds, frame, { length }) => ({
    closeUp,
    progress: length > 1 ? frame / (length - 1) : 1,
    milliseconds,
    isSuspense: BEFORE_THE_RESULT.includes(closeUp),
  }));

/** A lull is a run of moves on empty cells. Past this length, hurrying no longer helps and only costs work. */
const LONGEST_HURRIED_LULL = 1300;

/** Each empty move is quicker than the one before, so that the longest hurried lull takes under 3 s. */
function strideMilliseconds(lull: number): number {
  return lull > LONGEST_HURRIED_LULL ? 20 : Math.max(1, Math.round(115 / (1 + (lull - 1) / 15) ** 2));
}

function levelMilliseconds(move: ShownMove, lull: number): number {
  if (!isEvent(move)) return strideMilliseconds(lull);
  if (move.action === Action.Coin) return 200;
  return move.powerGained > 0 || move.action === Action.Warp ? 500 : 250;
}

function fightCloseUps(move: ShownMove): CloseUp[] {
  const foe = foeOf(move);
  if (!foe) return [];
  const result = move.action === Action.BeatBoss ? 'boss-beaten' : 'outcome';
  return [foe.cell === BOSS ? 'boss-face-off' : 'face-off', 'clash', result];
}

/** How the show plays a move: lulls run fast and events hold. One of the frames always shows the move's level. */
export function framesOfMove(move: ShownMove, previous: ShownMove, lull: number): ShowFrame[] {
  if (move.number === 0) return [...framesOf('arrival'), levelFrame(500)];
  const arrives = move.level !== previous.level;
  const before: CloseUp[] = [...(arrives ? (['arrival'] as const) : []), ...fightCloseUps(move)];
  if (move.livesGained !== 0) before.push(move.livesGained > 0 ? 'extra-life' : 'death');
  const after: CloseUp[] = move.action === Action.Warp ? ['warp'] : move.outcome === 'won' ? ['rescue'] : [];
  const held = Math.max(levelMilliseconds(move, lull), arrives || move.outcome ? 500 : 0);
  return [...before.flatMap(framesOf), levelFrame(held), ...after.flatMap(framesOf)];
}

import { Action } from '../../mario/rules/action';
import type { MarioEvent } from '../../mario/show/timeline';

/** How something that happened to Mario is shown. */
export interface Moment {
  readonly words: string;
  readonly tone: 'good' | 'bad' | 'gold' | 'accent' | 'text';
  /** Mario's face on that move. Only the moments that deserve a banner have one. */
  readonly face?: string;
}

const MOMENTS: Readonly<Record<Action, Moment>> = {
  [Action.Nothing]: { words: 'Found nothing', tone: 'text' },
  [Action.Coin]: { words: 'Collected a coin', tone: 'text' },
  [Action.Mushroom]: { words: 'Ate a mushroom', tone: 'text' },
  [Action.BeatGoomba]: { words: 'Stomped a Goomba', tone: 'good', face: '\\H/' },
  [Action.LostToGoomba]: { words: 'Hurt by a Goomba', tone: 'bad', face: '>H<' },
  [Action.BeatKoopa]: { words: 'Stomped a Koopa', tone: 'good', face: '\\H/' },
  [Action.LostToKoopa]: { words: 'Hurt by a Koopa', tone: 'bad', face: '>H<' },
  [Action.BeatBoss]: { words: 'Beat the boss!', tone: 'good', face: '\\H/' },
  [Action.LostToBoss]: { words: 'Hurt by the boss', tone: 'bad', face: '>H<' },
  [Action.Warp]: { words: 'Warped', tone: 'accent', face: '|H|' },
};

export function momentOf({ action, livesGained, level }: MarioEvent): Moment {
  const moment = MOMENTS[action];
  if (livesGained < 0) return { words: moment.words.replace('Hurt by', 'Lost a life to'), tone: 'bad', face: 'xHx' };
  if (livesGained > 0) {
    return {
      words: `1UP! ${action === Action.Coin ? '20 coins' : '7 enemies'} earn a life`,
      tone: 'gold',
      face: '*H*',
    };
  }
  return action === Action.Warp ? { ...moment, words: `Warped to level ${level + 1}` } : moment;
}

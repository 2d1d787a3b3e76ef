import { Action } from '../rules/action';
import { COINS_PER_LIFE, ENEMIES_PER_LIFE } from '../rules/constants';
import { foeOf, type ShownMove } from './move';

/** What happened on a move, in words. */
export interface MoveText {
  readonly words: string;
  readonly tone: 'good' | 'bad' | 'gold' | 'accent' | 'text' | 'muted';
}

export function describeMove(move: ShownMove): MoveText {
  const { action, livesGained, powerGained, level, power } = move;
  const foe = foeOf(move);
  if (foe && action === foe.lost) {
    // A log may not tell what the defeat cost him.
    const harm = livesGained < 0 ? 'Lost a life to' : powerGained < 0 ? 'Hurt by' : 'Lost to';
    return { words: `${harm} ${foe.phrase}`, tone: 'bad' };
  }
  if (action === Action.BeatBoss) return { words: 'Beat the boss!', tone: 'good' };
  if (livesGained > 0 && (foe || action === Action.Coin)) {
    const reason = foe ? `${ENEMIES_PER_LIFE} enemies` : `${COINS_PER_LIFE} coins`;
    return { words: `1UP! ${reason} earn a life`, tone: 'gold' };
  }
  if (foe) return { words: `Stomped ${foe.phrase}`, tone: 'good' };
  if (action === Action.Warp) return { words: `Warped to level ${level + 1}`, tone: 'accent' };
  if (action === Action.Coin) return { words: 'Collected a coin', tone: 'text' };
  if (action !== Action.Mushroom) return { words: 'Walked on', tone: 'text' };
  return powerGained > 0
    ? { words: `Ate a mushroom: PL${power}`, tone: 'accent' }
    : { words: 'Ate a mushroom', tone: 'text' };
}

import { counted } from '../../../core/text';
import { percent } from '../../../mario/odds/wording';
import { foeOf, type ShownMove } from '../../../mario/show/move';
import { describeMove, type MoveText } from '../../../mario/show/move-text';
import type { CloseUp } from '../../../mario/show/pace';
import type { ShowPlayback } from '../../../mario/show/playback';

/** While the game runs, the words for an event stay for so many moves, so that they can be read. */
const MOVES_TO_READ = 6;

function withOdds(move: ShownMove): MoveText {
  const caption = describeMove(move);
  const foe = foeOf(move);
  if (!foe || caption.tone === 'gold') return caption;
  const chance = move.action === foe.won ? foe.winChance : 1 - foe.winChance;
  return { ...caption, words: `${caption.words} (${percent(chance, 0)} chance)` };
}

/** What is said under the stage. */
export function captionOf({ frame, timeline, isPaused }: ShowPlayback): MoveText | undefined {
  const { move, previous, history, source } = timeline;
  const { number, level, lives } = move;
  const foe = foeOf(move);
  if (frame.closeUp === 'arrival') {
    const words = level === source.levels ? 'The last level: only the boss is left' : 'He seeks the boss, or the pipe';
    return { words, tone: 'text' };
  }
  if (frame.isSuspense) {
    const isRematch = previous.action === foe?.lost && previous.position === move.position;
    return { words: isRematch ? `He takes on ${foe?.phrase} again…` : `He meets ${foe?.phrase}…`, tone: 'text' };
  }
  if (frame.closeUp === 'rescue') return { words: 'The princess is saved!', tone: 'gold' };
  if (frame.closeUp === 'death' && lives !== undefined) {
    return { words: lives > 0 ? `${counted(lives, 'life', 'lives')} left` : 'That was his last life', tone: 'bad' };
  }
  const event = history.events.at(-1);
  return event?.level === level && number - event.number < (isPaused ? 1 : MOVES_TO_READ) ? withOdds(event) : undefined;
}

const HEADLINES: Partial<Record<CloseUp, MoveText>> = {
  'boss-beaten': { words: 'BEATEN!', tone: 'gold' },
  death: { words: '-1 LIFE', tone: 'bad' },
  'extra-life': { words: '1UP!', tone: 'gold' },
  warp: { words: 'WARP!', tone: 'accent' },
  rescue: { words: 'SAVED!', tone: 'gold' },
};

/** What a close-up says in large letters. */
export function headlineOf(closeUp: CloseUp, move: ShownMove): MoveText {
  const foe = foeOf(move);
  if (closeUp === 'arrival') return { words: move.level < 100 ? `LEVEL ${move.level}` : `${move.level}`, tone: 'text' };
  if (closeUp !== 'outcome') return HEADLINES[closeUp] ?? { words: foe?.name.toUpperCase() ?? '', tone: 'text' };
  return move.action === foe?.won ? { words: 'STOMP!', tone: 'good' } : { words: 'OUCH!', tone: 'bad' };
}

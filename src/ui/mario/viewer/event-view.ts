import { grouped } from '../../../core/text';
import { percent } from '../../../mario/odds/wording';
import { type FoeKind, foeOf, type ShownMove } from '../../../mario/show/move';
import { describeMove, type MoveText } from '../../../mario/show/move-text';
import type { ShowPlayback } from '../../../mario/show/playback';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawSection } from '../section';

/** While the game runs, the words for an event stay for so many moves, so that they can be read. */
const MOVES_TO_READ = 6;

/** The event that the words are about: this move's, or one that is still being read. */
function currentEvent({ timeline, frame, isPaused }: ShowPlayback): ShownMove | undefined {
  const { move, history } = timeline;
  const event = history.events.at(-1);
  if (frame.animation === 'arrival' || event?.level !== move.level) return undefined;
  return move.number - event.number < (isPaused ? 1 : MOVES_TO_READ) ? event : undefined;
}

function wordsOf(playback: ShowPlayback, event: ShownMove | undefined): MoveText {
  const { frame, timeline } = playback;
  const { move, previous, source } = timeline;
  const foe = foeOf(move);
  if (frame.animation === 'arrival' || move.number === 0) {
    const goal = move.level === source.levels ? 'only the boss is left' : 'find the boss or the pipe';
    return { words: `Level ${grouped(move.level)}: ${goal}`, tone: 'accent' };
  }
  if (frame.isSuspense) {
    const isRematch = previous.action === foe?.lost && previous.position === move.position;
    return { words: isRematch ? `He takes on ${foe?.phrase} again…` : `He meets ${foe?.phrase}…`, tone: 'text' };
  }
  if (frame.animation === 'rescue') return { words: 'The princess is saved!', tone: 'gold' };
  return event ? describeMove(event) : { words: 'He walks on', tone: 'muted' };
}

/** Who has what chance, on either side of a bar split in that proportion. The winner's name is lit. */
function drawOdds(row: Canvas, { name, winChance }: FoeKind, hasWon: boolean | undefined): void {
  const { theme, width } = row;
  const hero: Span = [`Mario ${percent(winChance, 0)} `, hasWon === false ? theme.muted : theme.good | BOLD];
  const foe: Span = [` ${percent(1 - winChance, 0)} ${name}`, hasWon ? theme.muted : theme.bad | BOLD];
  const length = Math.min(40, width - spansWidth([hero, foe]));
  const split = Math.round(length * winChance);
  const rest = (theme.hasColour ? '■' : '·').repeat(length - split);
  row.spans(0, 0, [hero, ['■'.repeat(split), theme.good], [rest, theme.bad], foe]);
}

/** Three rows: the move's number, what is happening, and the odds if it is a fight. */
export function drawMove(canvas: Canvas, playback: ShowPlayback): void {
  const { theme } = canvas;
  const { frame, timeline } = playback;
  const { number, position } = timeline.move;
  const { board } = timeline.source;
  const section = drawSection(
    canvas,
    `Move ${grouped(number)}`,
    `at (${board.rowOf(position)},${board.columnOf(position)})`,
  );
  const event = currentEvent(playback);
  const { words, tone } = wordsOf(playback, event);
  const end = section.text(0, 0, words, tone === 'muted' ? theme.muted : theme[tone] | BOLD);
  // An event stays long enough to be read, while he walks on.
  const when = event && event.number !== number ? ` on move ${grouped(event.number)}` : '';
  if (end + when.length <= section.width) section.text(end, 0, when, theme.muted);
  const foe = event && foeOf(event);
  if (foe) drawOdds(section.part(0, 1), foe, frame.isSuspense ? undefined : event.action === foe.won);
}

/** The events before the one that `drawMove` tells, latest first. `markOf` may add to an event's row. */
export function drawEarlierEvents(canvas: Canvas, playback: ShowPlayback, markOf: (move: number) => Span[]): void {
  const { theme } = canvas;
  const list = drawSection(canvas, 'Before that');
  const current = currentEvent(playback);
  const events = playback.eventsShown.filter((event) => event !== current).reverse();
  const numberWidth = grouped(playback.shown.number).length;
  for (const [y, event] of events.slice(0, list.height).entries()) {
    const { words, tone } = describeMove(event);
    list.spans(0, y, [
      [`${grouped(event.number).padStart(numberWidth)} `, theme.muted],
      [words, theme[tone]],
      // Beside a mere coin, a change in the chance comes from where he stepped, and would be misread.
      ...(tone === 'text' ? [] : markOf(event.number)),
    ]);
  }
}

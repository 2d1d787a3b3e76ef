import { foeOf, type ShownMove } from '../../../mario/show/move';
import type { MoveText } from '../../../mario/show/move-text';
import { type Animation, resultOf } from '../../../mario/show/pace';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { Canvas } from '../../kit/canvas';
import { BOLD } from '../../kit/style';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox } from '../../kit/widgets/chrome';
import { sceneryOf } from '../art/scenery';
import { drawFigures } from './close-up-letters';
import { CLOSE_UP_SCENES, standing } from './close-up-scenes';
import { SideView } from './side-view';

const SCENE_HEIGHT = 25;

const HEADLINES: Partial<Record<Animation, MoveText>> = {
  'boss-beaten': { words: 'BEATEN!', tone: 'gold' },
  death: { words: '-1 LIFE', tone: 'bad' },
  'extra-life': { words: '1UP!', tone: 'gold' },
  'power-up': { words: 'POWER!', tone: 'accent' },
  warp: { words: 'WARP!', tone: 'accent' },
  rescue: { words: 'SAVED!', tone: 'gold' },
};

/** What a close-up says in large letters. */
function headlineOf(animation: Animation | undefined, move: ShownMove): MoveText {
  const foe = foeOf(move);
  if (!animation) return { words: '', tone: 'text' };
  if (animation === 'arrival')
    return { words: move.level < 100 ? `LEVEL ${move.level}` : `${move.level}`, tone: 'text' };
  if (animation !== 'outcome') return HEADLINES[animation] ?? { words: foe?.name.toUpperCase() ?? '', tone: 'text' };
  return move.action === foe?.won ? { words: 'STOMP!', tone: 'good' } : { words: 'OUCH!', tone: 'bad' };
}

/** What is happening to Mario, seen from the side. A move that was stepped to shows its result. */
export function drawCloseUp(canvas: Canvas, playback: ShowPlayback, inSprites: boolean): void {
  const { timeline, frame, isRushing, isPaused, speed } = playback;
  const { move, previous, source } = timeline;
  const isHeld = !isRushing && (isPaused || speed !== 'show');
  const animation = frame.animation ?? (isHeld ? resultOf(move) : undefined);
  const moment = { move, previous, progress: frame.progress };
  const { words, tone } = headlineOf(animation, move);
  if (!inSprites) {
    const style = canvas.theme[tone];
    const card = drawBox(canvas).middle({ width: 42, height: 11 });
    if (words) drawBigText(card, 0, words, style | BOLD);
    drawFigures(card.part(0, 4), animation, moment, style);
    return;
  }
  const scenery = sceneryOf(canvas.theme, isRushing ? 1 : move.level, source.levels);
  const view = new SideView(canvas, scenery, canvas.height > 16 ? 3 : 1, SCENE_HEIGHT);
  if (words) view.title(words, tone);
  (animation ? CLOSE_UP_SCENES[animation] : standing)(view, moment);
  view.picture.show();
}

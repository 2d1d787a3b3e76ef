import { wrapped } from '../../../core/numbers';
import { percent } from '../../../mario/odds/wording';
import { Action } from '../../../mario/rules/action';
import { type FoeKind, foeOf, type ShownMove } from '../../../mario/show/move';
import { describeMove } from '../../../mario/show/move-text';
import type { CloseUp } from '../../../mario/show/pace';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { Canvas, Size } from '../../kit/canvas';
import { BOLD, INVERSE } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox } from '../../kit/widgets/chrome';
import { sceneryOf } from '../art/scenery';
import type { LetterTile } from '../letters';
import type { Framing } from '../level-picture';
import { drawLetterLevel, drawSpriteLevel, levelFit } from '../level-view';
import { headlineOf } from './caption';
import { CLOSE_UP_SCENES, type Take } from './close-ups';
import { FilmSet } from './film-set';
import { drawFigures } from './letter-card';

const FIGHTS: readonly CloseUp[] = ['face-off', 'boss-face-off', 'clash', 'outcome', 'boss-beaten'];
const FLOOR_ROWS = 3;
const SCENE_HEIGHT = 25;

/** The first cell to show along one axis. It stays until Mario is about to leave the view, then jumps to centre him. */
function follow(first: number, hero: number, shown: number, size: number): number {
  if (shown >= size) return 0;
  const offset = wrapped(hero - first, size);
  return offset >= 1 && offset < shown - 1 ? first : wrapped(hero - (shown >> 1), size);
}

/** Where the action is: the level, or a close-up. */
export class Arena {
  private framing: Framing = { top: 0, left: 0, rows: 0, columns: 0 };

  /** Keeps Mario in view on a level that is larger than the stage. */
  aim({ timeline }: ShowPlayback, room: Size, inSprites: boolean): void {
    const { board } = timeline.source;
    const { position } = timeline.move;
    const { rows, columns } = levelFit(room, board.width, inSprites);
    const top = follow(this.framing.top, board.rowOf(position), rows, board.height);
    const left = follow(this.framing.left, board.columnOf(position), columns, board.width);
    this.framing = { top, left, rows, columns };
  }

  draw(canvas: Canvas, playback: ShowPlayback, inSprites: boolean): void {
    const { timeline, frame, isRushing } = playback;
    const { move, previous, history, source } = timeline;
    const { closeUp, progress } = frame;
    const scenery = sceneryOf(canvas.theme, isRushing ? 1 : move.level, source.levels);
    if (closeUp && inSprites) {
      const set = new FilmSet(canvas, scenery, FLOOR_ROWS, SCENE_HEIGHT);
      const { words, tone } = headlineOf(closeUp, move);
      set.title(words, tone);
      CLOSE_UP_SCENES[closeUp](set, { move, previous, progress });
      set.picture.show();
      const foe = foeOf(move);
      if (foe && FIGHTS.includes(closeUp)) drawOdds(canvas.part(0, canvas.height - 2), foe);
    } else if (closeUp) drawCard(canvas, closeUp, { move, previous, progress });
    else {
      const { position, power } = move;
      const hero = { position, power, facesLeft: history.facesLeft, trail: history.trail };
      if (inSprites) drawSpriteLevel(canvas, source.board, this.framing, scenery, hero);
      else
        drawLetterLevel(canvas, source.board, this.framing, hero, isRushing ? undefined : faceOf(move, canvas.theme));
    }
  }
}

/** Two rows: who has what chance, and a bar split in that proportion. */
function drawOdds(canvas: Canvas, { name, winChance }: FoeKind): void {
  const { theme } = canvas;
  canvas.fill(theme.text);
  const rows = canvas.part(2, 0, canvas.width - 4);
  const split = Math.round(rows.width * winChance);
  rows.text(0, 0, `Mario ${percent(winChance, 0)}`, theme.good | BOLD);
  rows.rightAligned(0, 0, [`${percent(1 - winChance, 0)} ${name}`, theme.bad | BOLD]);
  rows.repeat(0, 1, split, '■', theme.good);
  rows.repeat(split, 1, rows.width, theme.hasColour ? '■' : '·', theme.bad);
}

/** In letters, Mario's tile pulls a face on a move that matters. */
function faceOf(move: ShownMove, theme: Theme): LetterTile | undefined {
  const foe = foeOf(move);
  const style = theme[describeMove(move).tone] | BOLD | INVERSE;
  if (move.livesGained !== 0) return { face: move.livesGained > 0 ? '*H*' : 'xHx', style };
  if (foe) return { face: move.action === foe.won ? '\\H/' : '>H<', style };
  return move.action === Action.Warp ? { face: '|H|', style } : undefined;
}

/** A close-up in letters. */
function drawCard(canvas: Canvas, closeUp: CloseUp, take: Take): void {
  const { words, tone } = headlineOf(closeUp, take.move);
  const style = canvas.theme[tone];
  const card = drawBox(canvas, '', style).middle({ width: 42, height: 14 });
  drawBigText(card, 0, words, style | BOLD);
  drawFigures(card.part(0, 4, card.width, 7), closeUp, take, style);
  const foe = foeOf(take.move);
  if (foe && FIGHTS.includes(closeUp)) drawOdds(card.part(0, 12), foe);
}

import { wrapped } from '../../../core/numbers';
import { Action } from '../../../mario/rules/action';
import { foeOf } from '../../../mario/show/move';
import type { ShowPlayback } from '../../../mario/show/playback';
import type { Canvas, Size } from '../../kit/canvas';
import type { Theme } from '../../kit/theme';
import { sceneryOf } from '../art/scenery';
import { heroTile, type LetterTile } from '../letters';
import type { LevelViewport } from '../level-picture';
import { drawLevel, levelFit } from '../level-view';

/** The first cell to show along one axis. It stays until Mario is about to leave the view, then jumps to centre him. */
function follow(first: number, hero: number, shown: number, size: number): number {
  if (shown >= size) return 0;
  const offset = wrapped(hero - first, size);
  return offset >= 1 && offset < shown - 1 ? first : wrapped(hero - (shown >> 1), size);
}

/** In letters, Mario's tile shows whom he is fighting, and pulls a face on a move that matters. */
function faceOf({ timeline: { move }, frame, isRushing }: ShowPlayback, theme: Theme): LetterTile | undefined {
  if (isRushing || frame.animation === 'arrival') return undefined;
  const foe = foeOf(move);
  const tile = (face: string) => ({ ...heroTile(theme), face });
  if (foe && frame.isSuspense)
    return tile(`H${frame.animation === 'jump' ? '>' : ' '}${String.fromCharCode(foe.cell)}`);
  if (move.livesGained !== 0) return tile(move.livesGained > 0 ? '*H*' : 'xHx');
  if (foe) return tile(move.action === foe.won ? '\\H/' : '>H<');
  return move.action === Action.Warp ? tile('|H|') : undefined;
}

/** The level that Mario is on, with what happens to him playing out on his cell. */
export class GridView {
  viewport: LevelViewport = { top: 0, left: 0, rows: 0, columns: 0 };

  /** Keeps Mario in view on a level that is larger than the room. */
  follow({ timeline }: ShowPlayback, room: Size, inSprites: boolean): void {
    const { board } = timeline.source;
    const { position } = timeline.move;
    const { rows, columns } = levelFit(room, board.width, inSprites);
    const top = follow(this.viewport.top, board.rowOf(position), rows, board.height);
    const left = follow(this.viewport.left, board.columnOf(position), columns, board.width);
    this.viewport = { top, left, rows, columns };
  }

  draw(canvas: Canvas, playback: ShowPlayback, inSprites: boolean): void {
    const { timeline, frame, shown, isRushing } = playback;
    const { move, history, source } = timeline;
    const { animation, progress, isSuspense } = frame;
    const hero = {
      position: move.position,
      power: shown.power,
      facesLeft: history.facesLeft,
      trail: history.trail,
      next: isSuspense ? undefined : source.next,
      event: animation && { animation, progress, move },
    };
    const scenery = sceneryOf(canvas.theme, isRushing ? 1 : move.level, source.levels);
    drawLevel(canvas, source.board, this.viewport, { scenery, inSprites, hero, face: faceOf(playback, canvas.theme) });
  }
}

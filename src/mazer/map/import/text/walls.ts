import { WALL } from '../../../rules/map';
import { boxOf, likenessOf, restsOnFrame, rimOf, translated } from '../grid';
import { AmbiguousMaze, NotAMaze } from '../source-maze';
import type { Figure } from './figure';
import { lineWalls, type Walled } from './line-art';

/** Characters that people draw walls with, and those that they never do. */
export const WALL_GLYPHS = '#%█▓■@X*⬛🧱';
export const FAINT = '.·•,░⬜□';
const DRAWS_LINES = /[|_\u2500-\u257f▀▄]/;
const WALL_GLYPH_BONUS = 0.3;
/** Two readings whose scores are closer than this are as good as each other. */
const TOO_CLOSE = 0.1;
const MOST_CANDIDATES = 4;
const SHARE_OF_FRAME = 0.1;

/** The character that makes the best maze as its wall. */
function likeliestWall(figure: Figure, spared: string): string {
  const least = Math.max(6, figure.board.cells.length / 100);
  const candidates = figure.glyphs
    .filter((glyph) => !`${FAINT}${spared}`.includes(glyph) && figure.count(glyph) >= least)
    .slice(0, MOST_CANDIDATES);
  if (candidates.length === 0) {
    const [commonest] = figure.glyphs;
    const { frame, joined } = likenessOf(translated(figure.board, figure.walling(commonest ?? '')));
    if (frame < 0.9 || joined < 0.9 || figure.count(' ') === 0) throw new NotAMaze('it has no walls');
    return commonest;
  }
  if (candidates.length === 1) return candidates[0];
  const [best, next] = candidates
    .map((glyph) => {
      const likeness = likenessOf(translated(figure.board, figure.walling(glyph)));
      return { ...likeness, glyph, score: likeness.score + (WALL_GLYPHS.includes(glyph) ? WALL_GLYPH_BONUS : 0) };
    })
    .sort((a, b) => b.score - a.score);
  const isTwoColoured = figure.count(best.glyph + next.glyph) > 0.9 * figure.board.cells.length;
  const isDoubtful = !WALL_GLYPHS.includes(best.glyph) && restsOnFrame(best, next);
  if ([best, next].every(({ glyph }) => '/\\'.includes(glyph))) throw new NotAMaze('its lines slant');
  if (isTwoColoured && (best.score - next.score < TOO_CLOSE || isDoubtful)) {
    throw new AmbiguousMaze('wall', `whether ${best.glyph} or ${next.glyph} is the wall`, [best.glyph, next.glyph]);
  }
  return best.glyph;
}

/** Others that make up a good part of the outer wall are wall too, as both halves of `[]` are. */
function withOtherWallGlyphs(figure: Figure, wall: string): string {
  const board = translated(figure.board, figure.walling(wall));
  const box = boxOf(board, WALL);
  if (!box) return wall;
  const rim = rimOf(board, box).map((position) => figure.characterOf(figure.board.cells[position]));
  const shareOf = (glyph: string) => rim.filter((one) => one === glyph).length / rim.length;
  const others = figure.glyphs.filter((glyph) => glyph !== wall);
  // Where no space is the floor, the commonest of the others is.
  const floor = figure.count(' ') < figure.count(others[0] ?? '') / 4 ? others[0] : ' ';
  const isWall = (glyph: string) =>
    glyph !== floor && !`${FAINT}0`.includes(glyph) && figure.count(glyph) >= 6 && shareOf(glyph) >= SHARE_OF_FRAME;
  const fellows = others.filter((glyph) => (wall === '@' && glyph === 'T') || (shareOf(wall) >= 0.3 && isWall(glyph)));
  return [wall, ...fellows].join('');
}

/** Finds a figure's walls. `given` has the characters that are known to be wall, and `spared` those that are not. */
export function wallsOf(figure: Figure, given: string | undefined, spared: string): Walled {
  const lines = given === undefined || DRAWS_LINES.test(given) ? lineWalls(figure, given ?? '', spared) : undefined;
  if (lines) return lines;
  const found = given ?? withOtherWallGlyphs(figure, likeliestWall(figure, spared));
  const walls = [...found].filter((glyph) => figure.count(glyph) > 0 && (given || !spared.includes(glyph))).join('');
  return { board: translated(figure.board, figure.walling(walls)), walls, style: walls === ' ' ? 'blank' : walls };
}

import { WALL } from '../../../rules/map';
import { boxOf, likenessOf, rimOf, translated } from '../grid';
import { Doubt, NotAMaze } from '../sketch';
import type { Figure } from './figure';
import { lineWalls, type Walled } from './line-art';

/** Characters that people draw walls with, and those that they never do. */
export const INKY = '#%█▓■@X*⬛🧱';
const FAINT = '.·•,░⬜□';
const INKY_BONUS = 0.3;
/** Two readings whose scores are closer than this are as good as each other. */
const TOO_CLOSE = 0.1;
const MOST_CANDIDATES = 4;
const SHARE_OF_FRAME = 0.1;

/** The character that makes the best maze as its wall. */
function likeliestWall(figure: Figure): string {
  const least = Math.max(6, figure.board.cells.length / 100);
  const candidates = figure.inks
    .filter((ink) => !FAINT.includes(ink) && figure.count(ink) >= least)
    .slice(0, MOST_CANDIDATES);
  if (candidates.length === 0) throw new NotAMaze('it has no walls');
  if (candidates.length === 1) return candidates[0];
  const [best, next] = candidates
    .map((ink) => {
      const { score } = likenessOf(translated(figure.board, figure.walling(ink)));
      return { ink, score: score + (INKY.includes(ink) ? INKY_BONUS : 0) };
    })
    .sort((a, b) => b.score - a.score);
  const isTwoColoured = figure.count(best.ink + next.ink) > 0.9 * figure.board.cells.length;
  if (isTwoColoured && best.score - next.score < TOO_CLOSE) {
    throw new Doubt('wall', `whether ${best.ink} or ${next.ink} is the wall`, [best.ink, next.ink]);
  }
  return best.ink;
}

/** Others that make up a good part of the outer wall are wall too, as both halves of `[]` are. */
function withItsFellows(figure: Figure, wall: string): string {
  const board = translated(figure.board, figure.walling(wall));
  const box = boxOf(board, WALL);
  if (!box) return wall;
  const rim = rimOf(board, box).map((position) => figure.characterOf(figure.board.cells[position]));
  const shareOf = (ink: string) => rim.filter((one) => one === ink).length / rim.length;
  const others = figure.inks.filter((ink) => ink !== wall);
  // Where no space is the floor, the commonest of the others is.
  const floor = figure.count(' ') < figure.count(others[0] ?? '') / 4 ? others[0] : ' ';
  const isWall = (ink: string) =>
    ink !== floor && !`${FAINT}0`.includes(ink) && figure.count(ink) >= 6 && shareOf(ink) >= SHARE_OF_FRAME;
  const fellows = others.filter((ink) => (wall === '@' && ink === 'T') || (shareOf(wall) >= 0.3 && isWall(ink)));
  return [wall, ...fellows].join('');
}

/** Finds a figure's walls. `given` has the characters that are known to be wall. */
export function wallsOf(figure: Figure, given: string | undefined): Walled {
  const lines = given === undefined || /[|_─│]/.test(given) ? lineWalls(figure) : undefined;
  if (lines) return lines;
  const walls = given ?? withItsFellows(figure, likeliestWall(figure));
  const style = [...walls].filter((ink) => figure.count(ink) > 0).join('');
  return { board: translated(figure.board, figure.walling(walls)), style };
}

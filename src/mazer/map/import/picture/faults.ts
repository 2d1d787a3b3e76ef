import type { Board } from '../../../../core/board';
import { flood } from '../../../../core/flood';
import { sum } from '../../../../core/numbers';
import { WALL } from '../../../rules/map';
import { likenessOf, regionsOf } from '../grid';
import { isBare, isFieldOfDots } from '../shape';
import { islandsIn } from './measure';
import type { PictureWalls } from './walls';

// Signs that what was read is not the maze in the picture.

const MANY_PIECES = 20;
const MANY_SPECKS = 40;
/** Even a map of random blocks seldom has so many sealed parts. */
const MOST_FLOORS = 120;

/** Whether a floor has a walk in it that is longer than the way round the edge, as a maze has and a mere picture has not. */
function winds(board: Board, from: number): boolean {
  const farthest = (start: number) => {
    const steps = flood(board, start, (cell) => cell !== WALL);
    const most = steps.reduce((one, other) => Math.max(one, other));
    return { most, position: steps.indexOf(most) };
  };
  return farthest(farthest(from).position).most > 1.2 * (board.height + board.width);
}

/** What is wrong with a reading, if anything shows. */
export function faultOf({ board, mask, form }: PictureWalls): string | undefined {
  if (isBare(board)) return 'an empty room';
  if (isFieldOfDots(board)) return 'a field of dots';
  const { labels, sizes } = regionsOf(board);
  const floors = sizes.length - 1;
  const largest = sizes.reduce((most, size) => Math.max(most, size));
  const { joined, frame } = likenessOf(board);
  if (joined < 0.3 || (floors > MANY_PIECES && largest < 0.7 * sum(sizes))) return 'the floor in small pieces';
  const isWalledIn = frame >= 0.9 && joined >= 0.9;
  if (form === 'shapes' && !isWalledIn && !winds(board, labels.indexOf(sizes.indexOf(largest)))) return 'no corridors';
  // Letters and textures are full of holes and islands.
  if (floors + islandsIn(board) <= MANY_SPECKS) return undefined;
  return form === 'shapes' || floors > MOST_FLOORS || regionsOf(mask).sizes.length > floors + MANY_SPECKS
    ? 'specks all over'
    : undefined;
}

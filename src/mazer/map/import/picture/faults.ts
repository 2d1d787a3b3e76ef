import { sum } from '../../../../core/numbers';
import { likenessOf, regionsOf } from '../grid';
import { isBare, isFieldOfDots } from '../shape';
import { islandsIn } from './measure';
import type { PictureWalls } from './walls';

// Signs that what was read is not the maze in the picture.

const MANY_PIECES = 20;
const MANY_SPECKS = 40;
/** Even a map of random blocks seldom has so many sealed parts. */
const MOST_FLOORS = 120;

/** What is wrong with a reading, if anything shows. */
export function faultOf({ board, mask, form }: PictureWalls): string | undefined {
  if (isBare(board)) return 'an empty room';
  if (isFieldOfDots(board)) return 'a field of dots';
  const { sizes } = regionsOf(board);
  const floors = sizes.length - 1;
  const largest = sizes.reduce((most, size) => Math.max(most, size));
  if (likenessOf(board).joined < 0.3 || (floors > MANY_PIECES && largest < 0.7 * sum(sizes)))
    return 'the floor in small pieces';
  // Letters and textures are full of holes and islands.
  if (floors + islandsIn(board) <= MANY_SPECKS) return undefined;
  return form === 'shapes' || floors > MOST_FLOORS || regionsOf(mask).sizes.length > floors + MANY_SPECKS
    ? 'specks all over'
    : undefined;
}

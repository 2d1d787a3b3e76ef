import { attempt, InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { sizeOf, WALL } from '../../../rules/map';
import { likenessOf, range, translated } from '../grid';
import { isFieldOfDots } from '../shape';
import { AmbiguousMaze, type Clues } from '../source-maze';
import type { IndexedImage } from './colours';
import { faultOf } from './faults';
import { patchesOf, ruledTiles } from './tiles';
import { clueFor, type Guess, shareApart, tableOf, wallColours } from './wall-colours';
import { type PictureWalls, wallsIn } from './walls';

/** With this share of its walls alone, a reading may have caught the crossings of a ruled grid. */
const MANY_DOTS = 0.3;
const MOST_GUESSES_READ = 6;
/** Reading a larger picture again and again would take seconds. */
const MOST_PIXELS_READ_AGAIN = 3_000_000;
/** Other colours may be walls too if there is this much of them beside the wall's, in so many places. */
const OTHER_WALLS = { share: 0.15, patches: 4 };

/** The walls of a ruled grid of tiles. `undefined` if the picture is not one. */
function tiledWalls(image: IndexedImage, clues: Clues): PictureWalls | undefined {
  const tiles = ruledTiles(image);
  if (!tiles) return undefined;
  const { cells } = tiles.board;
  const counts = image.palette.map((_, colour) => cells.filter((cell) => cell === colour).length);
  const used = range(counts.length)
    .filter((colour) => counts[colour] > 0)
    .sort((a, b) => counts[b] - counts[a]);
  if (used.length < 2) return undefined;
  const [guess] = wallColours(
    {
      board: translated(
        tiles.board,
        Uint8Array.from(counts, (_, colour) => used.indexOf(colour)),
      ),
      palette: used.map((colour) => image.palette[colour]),
      shares: used.map((colour) => counts[colour] / cells.length),
    },
    clues,
  );
  const isWall = counts.map((_, colour) => guess[used.indexOf(colour)] ?? false);
  const floor = tiles.columns[1] - tiles.columns[0];
  const notes = [`read it as ${tiles.rows.length}×${tiles.columns.length} tiles, and not the lines between them`];
  const board = translated(tiles.board, tableOf(isWall));
  return { ...tiles, board, mask: board, isWall, floor, form: 'blocks', notes };
}

/** On a grid, with an outer wall and one floor: hardly a thing that the wrong colours would give. */
function isPlainMaze(reading: PictureWalls): boolean {
  const { joined, frame } = likenessOf(reading.board);
  return reading.form !== 'shapes' && joined >= 0.95 && frame >= 0.8 && !faultOf(reading);
}

/** The first of the guesses that reads as wanted. */
function firstReading(
  { board }: IndexedImage,
  guesses: readonly Guess[],
  isWanted: (reading: PictureWalls) => boolean,
): PictureWalls | undefined {
  for (const guess of guesses.slice(0, board.cells.length > MOST_PIXELS_READ_AGAIN ? 1 : MOST_GUESSES_READ)) {
    const reading = attempt(() => wallsIn(board, guess));
    if (!(reading instanceof InputError) && isWanted(reading)) return reading;
  }
  return undefined;
}

const addsTo = (base: Guess) => (guess: Guess) => base.every((isWall, colour) => !isWall || guess[colour]);

/** A sound reading may still drop walls of other colours. As lines of its grid they are taken; as blocks, asked about. */
function withOtherWalls(image: IndexedImage, reading: PictureWalls, guesses: readonly Guess[]): PictureWalls {
  const { isWall, board } = reading;
  const wallShare = sum(image.shares.filter((_, colour) => isWall[colour]));
  const added = (guess: Guess) => shareApart(image, guess, isWall);
  const fuller = firstReading(
    image,
    guesses
      .filter((guess) => addsTo(isWall)(guess) && added(guess) >= OTHER_WALLS.share * wallShare)
      .sort((a, b) => added(b) - added(a)),
    (other) =>
      other.form === reading.form &&
      (other.form === 'lines' || sizeOf(other.board) === sizeOf(board)) &&
      other.board.height <= board.height + 2 &&
      other.board.positionsOf(WALL).length >= board.positionsOf(WALL).length + OTHER_WALLS.patches &&
      isPlainMaze(other),
  );
  if (!fuller) return reading;
  if (fuller.form === 'lines') return fuller;
  if (patchesOf(image.board, (colour) => fuller.isWall[colour] && !isWall[colour]).length < OTHER_WALLS.patches)
    return reading;
  const choices = [fuller.isWall, isWall].map((guess) => clueFor(guess, image));
  throw new AmbiguousMaze('wall', 'whether its other colours are wall too', choices);
}

/** A solution in a paler shade of the wall's ink runs down the middle of the corridors, and so doubles the grid. */
function requireNoRoute(image: IndexedImage, { isWall, board }: PictureWalls, guesses: readonly Guess[]): void {
  const isCoarser = (other: PictureWalls) =>
    other.form === 'lines' && other.board.cells.length < 0.4 * board.cells.length && isPlainMaze(other);
  const fewer = guesses.filter((guess) => addsTo(guess)(isWall));
  const thinner = firstReading(image, fewer.slice(0, 1), isCoarser);
  if (!thinner) return;
  const choices = [thinner.isWall, isWall].map((guess) => clueFor(guess, image));
  throw new AmbiguousMaze('wall', 'whether its paler lines are walls or a solution', choices);
}

/** The first reading that holds against the picture. If none does it asks, unless the wall was given. */
export function checkedWalls(image: IndexedImage, clues: Clues): PictureWalls {
  const [best, ...others] = wallColours(image, clues);
  const first = attempt(() => wallsIn(image.board, best));
  // No map holds a grid of so many cells: it is refused or cropped, and searching it all would take seconds.
  if (!(first instanceof InputError) && first.form === 'blocks' && first.board.cells.length > MOST_PIXELS_READ_AGAIN)
    return first;
  const fault = first instanceof InputError ? undefined : faultOf(first);
  const isSuspect = first instanceof InputError || fault !== undefined || isFieldOfDots(first.board, MANY_DOTS);
  const tiled = isSuspect ? tiledWalls(image, clues) : undefined;
  if (tiled && !faultOf(tiled)) return tiled;
  if (first instanceof InputError) throw first;
  if (clues.wall !== undefined) return first;
  if (!fault && first.form !== 'shapes') {
    requireNoRoute(image, first, others);
    return withOtherWalls(image, first, others);
  }

  // The outer wall may be in one colour and the inner walls in another, or numbers or a solution taken for wall.
  const alike = others.filter((guess) => shareApart(image, guess, best) < 0.9);
  const better =
    (fault && firstReading(image, others.filter(addsTo(best)).slice(0, 2), (other) => !faultOf(other))) ||
    firstReading(image, alike, isPlainMaze);
  if (better) return better;
  if (!fault) return first;
  const choices = [...new Set([...others.slice(0, 3), best].map((guess) => clueFor(guess, image)))];
  throw new AmbiguousMaze('wall', `which colour is the wall, since the likeliest leaves ${fault}`, choices);
}

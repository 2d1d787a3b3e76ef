import type { Board } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { BLANK, WALL } from '../../../rules/map';
import { cut, likenessOf, range, translated } from '../grid';
import { NotAMaze } from '../source-maze';
import { distance, type IndexedImage, lightness, type Rgb } from './colours';
import { looseFrameShare, mazeBox } from './measure';

const MOST_INKS_TRIED = 3;
/** The walls of a larger picture are told from a corner of it. */
const LONGEST_SIDE_JUDGED = 900;
/** How much of an ink a pixel needs to count as it: little for a fine, blurred line, and most beside a tinted floor. */
const COVERAGES = [0.35, 0.7];

/** For each colour of a palette, whether it is wall. */
type Guess = readonly boolean[];

/** How far a colour is along the way from the paper to an ink, as a blurred edge is. `undefined` if it is off that way. */
function coverage(colour: Rgb, paper: Rgb, ink: Rgb): number | undefined {
  const along = range(3).reduce((total, part) => total + (colour[part] - paper[part]) * (ink[part] - paper[part]), 0);
  const [reach, length] = [distance(colour, paper), distance(ink, paper)];
  return reach === 0 || along >= 0.97 * reach * length ? along / length ** 2 : undefined;
}

function guessesFor({ palette, shares }: IndexedImage): Guess[] {
  const [paper, ...others] = palette;
  const strength = (index: number) => shares[index] * distance(palette[index], paper);
  const inks = range(others.length, 1)
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, MOST_INKS_TRIED)
    .map((index) => palette[index]);
  const guesses = [
    ...inks.flatMap((ink) =>
      COVERAGES.map((least) => palette.map((colour) => (coverage(colour, paper, ink) ?? 0) >= least)),
    ),
    // The commonest colour may be the wall; or the walls may be of all colours.
    palette.map((colour) => (coverage(colour, paper, inks[0]) ?? 1) < 0.5),
    palette.map((colour) => distance(colour, paper) > 80),
  ];
  return [...new Map(guesses.map((guess) => [guess.join(), guess])).values()];
}

function guessFrom(clue: string, palette: readonly Rgb[]): Guess {
  const values = palette.map(lightness);
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  if (/^(dark|black)$/i.test(clue)) return values.map((value) => value < middle);
  if (/^(light|white)$/i.test(clue)) return values.map((value) => value >= middle);
  const [, ...parts] = /^#?(\w\w)(\w\w)(\w\w)$/.exec(clue) ?? [];
  const [red, green, blue] = parts.map((part) => Number(`0x${part}`));
  if (Number.isNaN(red + green + blue))
    throw new InputError('for a picture, --wall is dark, light or a colour such as 2121de');
  return palette.map((colour) => distance(colour, [red, green, blue]) < 90);
}

export const tableOf = (guess: Guess): Uint8Array => Uint8Array.from(guess, (isWall) => (isWall ? WALL : BLANK));

/** A margin in the floor's colour is a perfect frame for the maze's negative, so likeness alone cannot decide. */
function scoreOf(guess: Guess, judged: Board, palette: readonly Rgb[]): number {
  const mask = translated(judged, tableOf(guess));
  const box = mazeBox(mask);
  if (!box) return 0;
  const frame = looseFrameShare(mask, box);
  const { score, wallShare } = likenessOf(cut(mask, box), frame);
  const [wall, floor] = [true, false].map((isWall) => lightness(palette[guess.indexOf(isWall)] ?? palette[0]));
  const hasOwnFrame = frame >= 0.9 && wallShare < 0.7 && box.height < mask.height && box.width < mask.width;
  const extent = Math.min(1, (5 * box.height * box.width) / mask.cells.length);
  return extent * (score - 0.25 * wallShare + (wall < floor ? 0.1 : 0) + (hasOwnFrame ? 0.15 : 0));
}

/** Which of an image's colours are wall: those that make the best maze, unless a clue says. */
export function wallColours(image: IndexedImage, clue: string | undefined): Guess {
  const { board, palette } = image;
  if (palette.length < 2) throw new NotAMaze('it is all one colour');
  if (clue !== undefined) return guessFrom(clue, palette);
  const [height, width] = [board.height, board.width].map((side) => Math.min(side, LONGEST_SIDE_JUDGED));
  const judged = cut(board, { top: 0, left: 0, height, width });
  const scored = guessesFor(image).map((guess) => ({ guess, score: scoreOf(guess, judged, palette) }));
  // A later guess must be clearly better, or a faint fringe would be left out for the sake of a thinner wall.
  return scored.reduce((best, other) => (other.score > best.score + 0.04 ? other : best)).guess;
}

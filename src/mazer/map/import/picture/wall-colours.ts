import type { Board } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { sum } from '../../../../core/numbers';
import { BLANK, WALL } from '../../../rules/map';
import { cut, type Likeness, likenessOf, range, restsOnFrame, translated } from '../grid';
import { AmbiguousMaze, type Clues, NotAMaze } from '../source-maze';
import { coloursIn, floorColours, hexOf } from './colour-marks';
import { distance, type IndexedImage, isGreen, isRed, isVivid, lightness, type Rgb } from './colours';
import { mazeBox } from './maze-box';
import { isAllLines, looseFrameShare } from './measure';

const MOST_INKS_TRIED = 3;
/** So little of a green or a red marks the start or the goal. */
const MOST_PATCH_SHARE = 0.015;
/** Two guesses whose scores are closer than this are as good as each other. */
const TOO_CLOSE = 0.04;
/** The walls of a larger picture are told from a corner of it. */
const LONGEST_SIDE_JUDGED = 900;
/** How much of an ink a pixel needs to count as it: little for a fine, blurred line, and most beside a tinted floor. */
const COVERAGES = [0.35, 0.7];

/** For each colour of a palette, whether it is wall. */
export type Guess = readonly boolean[];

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
  const isPatch = (index: number) =>
    shares[index] < MOST_PATCH_SHARE && isVivid(palette[index]) && (isGreen(palette[index]) || isRed(palette[index]));
  // A texture has many shades of its wall, and of its floor.
  const halves = palette.map((colour) => distance(colour, inks[0]) < distance(colour, paper));
  const guesses = [
    ...inks.flatMap((ink) =>
      COVERAGES.map((least) => palette.map((colour) => (coverage(colour, paper, ink) ?? 0) >= least)),
    ),
    // The commonest colour may be the wall; or the walls may be of all colours.
    palette.map((colour) => (coverage(colour, paper, inks[0]) ?? 1) < 0.5),
    palette.map((colour, index) => distance(colour, paper) > 80 && !isPatch(index)),
    palette.map((colour) => distance(colour, paper) > 80),
    ...[true, false].map((side) => halves.map((half) => half === side)),
  ];
  return [...new Map(guesses.map((guess) => [guess.join(), guess])).values()];
}

function guessFrom(clue: string, clues: Clues, palette: readonly Rgb[]): Guess {
  const values = palette.map(lightness);
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  if (/^(dark|black)$/i.test(clue)) return values.map((value) => value < middle);
  if (/^(light|white)$/i.test(clue)) return values.map((value) => value >= middle);
  const walls = coloursIn(clue);
  if (!walls) throw new InputError('for a picture, --wall is dark, light or a colour such as 2121de');
  const others = [...floorColours(clues.floor), ...(coloursIn(clues.start) ?? []), ...(coloursIn(clues.goal) ?? [])];
  const gap = (colour: Rgb, among: readonly Rgb[]) => Math.min(...among.map((one) => distance(colour, one)));
  return palette.map((colour) => gap(colour, walls) < Math.min(90, gap(colour, others)));
}

/** What to give as `--wall` for a guess. */
export const clueFor = (guess: Guess, { palette, shares }: IndexedImage): string =>
  palette
    .filter((_, index) => guess[index] && (index === guess.indexOf(true) || shares[index] > 0.01))
    .map(hexOf)
    .join(',');

/** The share of a picture on which two guesses differ. */
export const shareApart = ({ shares }: IndexedImage, one: Guess, other: Guess): number =>
  sum(shares.filter((_, colour) => one[colour] !== other[colour]));

export const tableOf = (guess: Guess): Uint8Array => Uint8Array.from(guess, (isWall) => (isWall ? WALL : BLANK));

/** A margin in the floor's colour is a perfect frame for the maze's negative, so likeness alone cannot decide. */
function scoreOf(guess: Guess, judged: Board, palette: readonly Rgb[]): Likeness & { isDark: boolean } {
  const mask = translated(judged, tableOf(guess));
  const box = mazeBox(mask);
  if (!box) return { score: 0, joined: 0, frame: 0, wallShare: 0, isDark: false };
  const frame = looseFrameShare(mask, box);
  const { score, wallShare, joined } = likenessOf(cut(mask, box), frame);
  const [wall, floor] = [true, false].map((isWall) => lightness(palette[guess.indexOf(isWall)] ?? palette[0]));
  const hasOwnFrame = frame >= 0.9 && wallShare < 0.7 && box.height < mask.height && box.width < mask.width;
  const extent = Math.min(1, (5 * box.height * box.width) / mask.cells.length);
  const isDark = wall < floor;
  const total = extent * (score - 0.25 * wallShare + (isDark ? 0.1 : 0) + (hasOwnFrame ? 0.15 : 0));
  return { score: total, joined, frame, wallShare, isDark };
}

/** The guesses at which of an image's colours are wall, the one that makes the best maze first. A clue gives one. */
export function wallColours(image: IndexedImage, clues: Clues): Guess[] {
  const { board, palette } = image;
  if (palette.length < 2) throw new NotAMaze('it is all one colour');
  if (clues.wall === '') throw new NotAMaze('it has no walls');
  if (clues.wall !== undefined) return [guessFrom(clues.wall, clues, palette)];
  const [height, width] = [board.height, board.width].map((side) => Math.min(side, LONGEST_SIDE_JUDGED));
  const judged = cut(board, { top: 0, left: 0, height, width });
  const scored = guessesFor(image).map((guess) => ({ guess, ...scoreOf(guess, judged, palette) }));
  // A later guess must be clearly better, or a faint fringe would be left out for the sake of a thinner wall.
  const best = scored.reduce((one, other) => (other.score > one.score + TOO_CLOSE ? other : one));
  const others = scored.filter((other) => other !== best).sort((a, b) => b.score - a.score);
  const isSwapped = (guess: Guess) => shareApart(image, guess, best.guess) > 0.9;
  const isAsGood = (other: Likeness) =>
    other.score > Math.max(0.8, best.score - TOO_CLOSE) || (!best.isDark && restsOnFrame(best, other));
  const rival = others.find((other) => isSwapped(other.guess) && isAsGood(other));
  // Round a maze that is not square, or has hollow walls, the paper makes the better frame. Its lines are no floor.
  const inverse = others.find((other) => isSwapped(other.guess));
  const hasLinesForFloor =
    inverse &&
    best.wallShare > 0.7 &&
    inverse.wallShare < 0.35 &&
    isAllLines(translated(judged, tableOf(inverse.guess)));
  if (hasLinesForFloor && inverse.isDark)
    return [inverse, ...others.filter((other) => other !== inverse)].map(({ guess }) => guess);
  if (rival || hasLinesForFloor)
    throw new AmbiguousMaze('wall', 'whether the dark or the light is the wall', ['dark', 'light']);
  return [best, ...others].map(({ guess }) => guess);
}

import type { Board } from '../../../core/board';
import { attempt, InputError } from '../../../core/input-error';
import { counted } from '../../../core/text';
import { FOOD, startOf } from '../../rules/map';
import { hasTile } from '../../rules/tiles';
import { type Conversion, type ConvertOptions, convert } from './convert';
import { reachablePart } from './fit';
import { indexOfBest, loopsIn, type Regions, regionsOf, wallShare } from './grid';
import { fillRegions, floorShares, isBare, mainRegion } from './openings';
import { type Cells, type Clues, clueAt, distinctMarks, type Question, type SourceMaze, TooLarge } from './source-maze';
import { isFieldOfDots } from './wall-choice';

// Makes the map, and holds it against its source. The check knows no format: only walls, floor, start and food.

/** The share of the floor, or of the food, that must be within reach. */
const MOST = 0.8;
/** Where we chose the start in an open field, a sealed part with this share of the floor may be the true maze. */
const ANOTHER_PART = { share: 0.05, cells: 12, walls: 0.3 };

const MOST_ANSWERS = 8;
const LEAST_WALL = 0.015;

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

/** Whether cells are joined to the main region just where the finer source joins them, and by no more loops. */
function followsSource(board: Board, { labels }: Regions, main: number, fine: Cells): boolean {
  const parts = regionsOf(fine.board);
  const [inMain, outside] = [0, 1].map(() => parts.sizes.map(() => 0));
  for (const [at, label] of labels.entries()) {
    const part = parts.labels[fine.board.position(fine.rows[board.rowOf(at)], fine.columns[board.columnOf(at)])];
    if (label !== 0 && part !== 0) (label === main ? inMain : outside)[part]++;
  }
  const twin = indexOfBest([...inMain.keys()], (part) => inMain[part]);
  // A speck, or the hole in a letter, is a part of one cell.
  const isStray = (count: number, part: number) => count > 1 && part !== twin;
  return !inMain.some(isStray) && outside[twin] <= 1 && loopsIn(board) <= loopsIn(fine.board);
}

/** What speaks against a map that was made of a maze. Without a map, what speaks against the maze. */
export function questionsAbout(maze: SourceMaze, map: Board | undefined): Question[] {
  const { board, fine, hasTunnels } = maze;
  // Warps join what walls part, and the map's own check has followed them.
  if (hasTile(board, 'warp')) return [];
  const regions = regionsOf(board, hasTunnels);
  const { labels, sizes } = regions;
  const main = mainRegion(board, regions);
  const shares = floorShares(board, regions, main);
  const other = indexOfBest([...shares.keys()], (region) => (region === main ? -1 : shares[region]));
  const food = board.positionsOf(FOOD);
  const lost = food.filter((position) => labels[position] !== main).length;
  const isStartMarked = startOf(board) >= 0;
  const isPart = shares[other] >= ANOTHER_PART.share && sizes[other] >= ANOTHER_PART.cells;
  const hasAnotherPart = !isStartMarked && isPart && wallShare(board) < ANOTHER_PART.walls;
  const others = shares[other] > 0 ? [{ start: clueAt(maze, labels.indexOf(other)) }] : [];

  const questions: Question[] = [];
  if (shares[main] < (isStartMarked && food.length > 0 ? 1 / 2 : MOST) || hasAnotherPart)
    questions.push({ text: `the start reaches ${percent(shares[main])} of the floor: play there?`, others });
  if (lost > (1 - MOST) * food.length)
    questions.push({ text: `${lost} of its ${counted(food.length, 'food', 'food')} cannot be reached: play without?` });
  // An empty room is what was meant if the file holds nothing else.
  const holdsMore = fine || maze.levels > 1 || maze.notes.length > 0 || distinctMarks(maze.drawing).length > 2;
  if (wallShare(board) < LEAST_WALL || (!isStartMarked && ((holdsMore && isBare(board)) || isFieldOfDots(board))))
    questions.push({ text: 'it has no walls to find a way round: is that right?' });

  const played = board.clone();
  fillRegions(played, regions, (region) => region !== main);
  const isChanged = map !== undefined && !hasTunnels && loopsIn(reachablePart(map)) !== loopsIn(played);
  if (isChanged || (fine && !followsSource(board, regions, main, fine)))
    questions.push({ text: 'a passage may be open or shut where the file has it otherwise: is the map near enough?' });
  // What fails here has often had its wall and floor mistaken.
  const [first, ...rest] = questions;
  return first ? [{ ...first, others: [...(first.others ?? []), ...(maze.otherWalls ?? [])] }, ...rest] : [];
}

export interface ImportRequest extends Clues, ConvertOptions {}

export interface MazeImport {
  readonly maze: SourceMaze;
  /** The map with every guess taken. If the guesses make no game there is none, and the first question says why. */
  readonly conversion?: Conversion;
  readonly questions: readonly Question[];
}

/** Whether a reading leaves room to play in. */
function hasRoom({ board, hasTunnels }: SourceMaze): boolean {
  const regions = regionsOf(board, hasTunnels);
  return regions.sizes[mainRegion(board, regions)] >= 2;
}

/** Makes a map of a maze that has been read, and checks it. */
export function importMaze({ reread, ...maze }: SourceMaze, options: ConvertOptions = {}): MazeImport {
  const offered = new Set<string>();
  const isOffered = (answer: Clues) => {
    const isNew = offered.size < offered.add(JSON.stringify(answer)).size;
    return isNew && (!reread || attempt(() => hasRoom(reread(answer))) === true);
  };
  // Each answer is offered once, and only if it leads to a map.
  const asking = (...all: Question[]) =>
    all.map((one) => ({ ...one, others: one.others?.slice(0, MOST_ANSWERS).filter(isOffered) }));
  const whole = attempt(() => convert(maze, options));
  const isTooLarge = whole instanceof TooLarge;
  const made = isTooLarge ? attempt(() => convert(maze, { ...options, crop: true })) : whole;
  if (made instanceof InputError)
    return { maze, questions: asking({ text: made.reason }, ...maze.questions, ...questionsAbout(maze, undefined)) };
  const cropping = isTooLarge ? [{ text: `${whole.reason}: take the part round the start, as --crop does?` }] : [];
  const doubts = questionsAbout(maze, isTooLarge || options.crop ? undefined : made.board);
  return { maze, conversion: made, questions: asking(...maze.questions, ...doubts, ...cropping) };
}

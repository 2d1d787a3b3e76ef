import type { Board } from '../../../core/board';
import { attempt, InputError } from '../../../core/input-error';
import { FOOD, startOf } from '../../rules/map';
import { hasTile } from '../../rules/tiles';
import { type Answer, answersTo } from './answers';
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
const LEAST_WALL = 0.015;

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

  const unreached = Math.round(100 * (1 - shares[main]));
  const questions: Question[] = [];
  if (shares[main] < (isStartMarked && food.length > 0 ? 1 / 2 : MOST) || hasAnotherPart)
    questions.push({ text: `${unreached}% of the floor is out of reach: is that right?`, others });
  const goals = food.length === 1 ? 'the goal' : `${lost} of the ${food.length} goals`;
  if (lost > (1 - MOST) * food.length)
    questions.push({ text: `${goals} cannot be reached: leave ${lost === 1 ? 'it' : 'them'} out?` });
  // An empty room is what was meant if the file holds nothing else.
  const holdsMore = fine || maze.levels > 1 || maze.notes.length > 0 || distinctMarks(maze.drawing).length > 2;
  if (wallShare(board) < LEAST_WALL || (!isStartMarked && ((holdsMore && isBare(board)) || isFieldOfDots(board))))
    questions.push({ text: 'there are hardly any walls inside it: is that right?' });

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
  readonly answers: readonly Answer[];
  /** The answer that became the guess, because the first guess made no game. */
  readonly taken?: Clues;
}

/** How much speaks against a reading: what the check finds, and each end that it lacks. */
const faultsOf = (maze: SourceMaze): number =>
  questionsAbout(maze, undefined).length + Number(startOf(maze.board) < 0) + Number(!maze.board.cells.includes(FOOD));

/** Where the guess makes no game, the answer with the fewest faults becomes the guess. No clue is overruled. */
function withBetterGuess({ reread }: SourceMaze, answers: readonly Answer[], request: ImportRequest) {
  const open = answers.filter(({ clues }) => Object.keys(clues).every((flag) => !request[flag as keyof Clues]));
  if (!reread || open.length === 0) return undefined;
  const faults = open.map(({ clues }) => faultsOf(reread(clues)));
  const { clues: taken, label } = open[faults.indexOf(Math.min(...faults))];
  const others = open.flatMap(({ clues }) => (clues.wall && !taken.wall ? { start: request.start, ...clues } : []));
  const question = { text: `it can be played if ${label}: is that right?`, others };
  const better = importMaze(reread(taken), { ...request, ...taken }, [question]);
  const within = better.answers.map((answer) => ({ ...answer, clues: { ...taken, ...answer.clues } }));
  return better.conversion && { ...better, answers: within, taken };
}

/** Makes a map of a maze that has been read, and checks it. What is `asked` already comes first. */
export function importMaze(source: SourceMaze, request: ImportRequest = {}, asked: Question[] = []): MazeImport {
  const { reread: _, ...maze } = source;
  const asking = (...questions: Question[]) => ({ maze, questions, answers: answersTo(questions, source) });
  const whole = attempt(() => convert(maze, request));
  const isTooLarge = whole instanceof TooLarge;
  const made = isTooLarge ? attempt(() => convert(maze, { ...request, crop: true })) : whole;
  if (made instanceof InputError) {
    const failed = asking({ text: made.reason }, ...maze.questions, ...questionsAbout(maze, undefined));
    return (asked.length === 0 && withBetterGuess(source, failed.answers, request)) || failed;
  }
  const cropping = isTooLarge ? [{ text: `${whole.reason}: take the part round the start, as --crop does?` }] : [];
  const doubts = questionsAbout(maze, isTooLarge || request.crop ? undefined : made.board);
  return { ...asking(...asked, ...maze.questions, ...doubts, ...cropping), conversion: made };
}

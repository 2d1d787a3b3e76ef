import type { Board } from '../../../core/board';
import { InputError } from '../../../core/input-error';
import { Random } from '../../../core/random';
import { counted } from '../../../core/text';
import { BLANK, FOOD, LARGEST_SIZE, type MapSize, STANDARD_SIZE, START, sizeOf, startOf, WALL } from '../../rules/map';
import { GATES, hasTile, WARPS } from '../../rules/tiles';
import { boardProblems, unreachableFood } from '../check';
import { boxRound, cropped, fitted, fittedLarge } from './fit';
import { cut, regionsOf } from './grid';
import { doorsOf, fillOutside, gapsOf, mainRegion, stepInside, tunnelsOf } from './openings';
import { type Cells, type SourceMaze, TooLarge } from './source-maze';
import { placeStartAndFood } from './start-and-food';
import { centred, merged, runsOf, stretched } from './stretch';

/** The same file gives the same map unless asked otherwise, so that its records and ghosts are found again. */
const USUAL_SEED = '1';
/** A larger maze is merged, and if need be cut, before anything walks through it. */
const MOST_CELLS = 1_200_000;
const SIDE_OF_A_CUT = 400;

export interface ConvertOptions {
  readonly seed?: string;
  readonly food?: number;
  readonly crop?: boolean;
}

export interface Conversion {
  /** A map that passes the check and can be cleared at normal. */
  readonly board: Board;
  /** What was changed, a clause each. */
  readonly notes: readonly string[];
}

function tooLarge(maze: SourceMaze): TooLarge {
  const { rows, columns } = runsOf(maze.board);
  const least = sizeOf({ height: rows.length, width: columns.length });
  return new TooLarge(`it needs ${least} cells at the least, and the largest map has ${sizeOf(LARGEST_SIZE)}`);
}

/** A copy of the maze's board that is small enough to search. */
function searchableBoard(maze: SourceMaze, crop: boolean): { board: Board; isCut: boolean } {
  if (maze.board.cells.length <= MOST_CELLS) return { board: maze.board.clone(), isCut: false };
  const runs = runsOf(maze.board);
  if (runs.rows.length * runs.columns.length <= MOST_CELLS) return { board: merged(maze.board, runs), isCut: false };
  if (!crop) throw tooLarge(maze);
  const { board } = maze;
  const centre = startOf(board) >= 0 ? startOf(board) : (gapsOf(board)[0] ?? 0);
  const box = boxRound(board, centre, SIDE_OF_A_CUT);
  const part = cut(board, box);
  const inPart = part.position(board.rowOf(centre) - box.top, board.columnOf(centre) - box.left);
  if (part.cells[inPart] !== WALL) part.cells[inPart] = START;
  return { board: part, isCut: true };
}

/** Gives the board a start, drops the food out of its reach, and fills the outside. */
function preparePlayArea(board: Board, hasTunnels: boolean, random: Random) {
  const notes: string[] = [];
  const regions = regionsOf(board, hasTunnels);
  const main = mainRegion(board, regions);
  if (main === 0) throw new InputError('it has no floor; name the wall with --wall');
  if (regions.sizes[main] < 2) throw new InputError('the start is walled in; name another with --start');

  const stranded = board.positionsOf(FOOD).filter((position) => regions.labels[position] !== main);
  for (const position of stranded) board.cells[position] = BLANK;
  if (stranded.length > 0) notes.push(`dropped ${stranded.length} food that cannot be reached`);

  const needsFood = !board.cells.includes(FOOD);
  const isUnused = (door: number) =>
    board.cells[door] === BLANK && !isBeside(board, door, START) && !isBeside(board, door, FOOD);
  const doors = hasTunnels ? [] : doorsOf(board, regions, main).filter(isUnused);
  const entrance = startOf(board) < 0 ? doors.shift() : undefined;
  const exit = needsFood ? doors.pop() : undefined;
  if (entrance !== undefined) board.cells[entrance] = START;
  if (entrance !== undefined) notes.push('put the start at a gap in the outer wall');
  if (exit !== undefined) board.cells[exit] = FOOD;
  if (exit !== undefined) notes.push('put food at the way out');

  const needsStart = startOf(board) < 0;
  if (needsStart) {
    const blanks = board.positionsOf(BLANK).filter((position) => regions.labels[position] === main);
    board.cells[blanks.length > 0 ? blanks[random.below(blanks.length)] : board.cells.indexOf(FOOD)] = START;
  }
  if (fillOutside(board, regions, main)) notes.push('filled in the outside');
  stepInside(board);
  return { notes, needsStart, needsFood };
}

/** Whether a mark stands in a gap of the outer wall, or just inside it. */
export function isBeside(board: Board, door: number, mark: number): boolean {
  return cut(board, boxRound(board, door, 5)).cells.includes(mark);
}

/** Puts a pair of warps at the mouths of each tunnel. Returns how many. */
function addTunnelWarps(source: Board, { board, rows, columns }: Cells): number {
  const { across, down } = tunnelsOf(source);
  const tunnels = [
    ...across.map((row) => [0, board.width - 1].map((column) => board.position(rows[row], column))),
    ...down.map((column) => [0, board.height - 1].map((row) => board.position(row, columns[column]))),
  ];
  let dug = 0;
  for (const mouths of tunnels) {
    if (dug === WARPS.length || !mouths.every((mouth) => [BLANK, FOOD].includes(board.cells[mouth]))) continue;
    for (const mouth of mouths) board.cells[mouth] = WARPS[dug];
    dug++;
  }
  return dug;
}

const hasWarpsOrGates = (board: Board): boolean => hasTile(board, 'warp') || hasTile(board, 'gate');

const isWithin = ({ height, width }: MapSize, most: MapSize): boolean => height <= most.height && width <= most.width;

/** A Mazer map cell for cell. One with warps or gates must stay so: a wider corridor would lead round them. */
function unstretched(
  { board: source, size }: SourceMaze,
  options: ConvertOptions,
  random: Random,
): Conversion | undefined {
  if (!isWithin(source, options.crop ? STANDARD_SIZE : LARGEST_SIZE) || startOf(source) < 0) return undefined;
  const board = centred(source);
  const stranded = unreachableFood(board);
  for (const position of stranded) board.cells[position] = BLANK;
  const notes = [
    board.equals(source)
      ? `kept its size`
      : `set its ${size} in wall, unstretched${hasWarpsOrGates(source) ? ', to keep its warps and gates' : ''}`,
    ...(stranded.length > 0 ? [`dropped ${stranded.length} food that cannot be reached`] : []),
  ];
  const game = placeStartAndFood(board, { random, needsStart: false, needsFood: false, food: options.food });
  return boardProblems(board).length === 0 ? { ...game, notes: [...notes, ...game.notes] } : undefined;
}

/** Makes a map of a maze. Throws `TooLarge` if it cannot fit in the largest, and is not to be cropped. */
export function convert(maze: SourceMaze, options: ConvertOptions = {}): Conversion {
  const { seed = USUAL_SEED, food, crop = false } = options;
  const { hasTunnels = false } = maze;
  const random = new Random(`import ${seed}`);
  const { board: source, isCut } = searchableBoard(maze, crop);
  const notes: string[] = [];
  const kept = (maze.hasSizeLine || hasWarpsOrGates(source)) && unstretched(maze, options, random);
  if (kept) return kept;
  if (hasWarpsOrGates(source)) {
    for (const cell of [...WARPS, ...GATES]) for (const at of source.positionsOf(cell)) source.cells[at] = BLANK;
    notes.push('made blanks of its warps and gates, which would not work at another size');
  }

  const prepared = preparePlayArea(source, hasTunnels, random);
  notes.push(...prepared.notes);
  const standard = isCut ? undefined : fitted(source, hasTunnels, STANDARD_SIZE);
  const asDrawn = !standard && maze.hasSizeLine === false && unstretched(maze, options, random);
  if (asDrawn) return asDrawn;
  const large = standard || crop ? undefined : fittedLarge(source, hasTunnels);
  const fit = standard ?? large;
  if (!fit && !crop) throw tooLarge(maze);
  const part = fit ?? cropped(source);
  notes.push(...part.notes);

  const result = stretched(part.board, large?.size);
  const { board } = result;
  const { rows, columns } = runsOf(part.board);
  const isMerged = !isWithin(part.board, board);
  if (isMerged) notes.push(`merged repeated rows and columns, down to ${rows.length}×${columns.length}`);
  if (!isWithin(board, STANDARD_SIZE))
    notes.push(`made a large map of it, ${sizeOf(board)}, since it cannot fit in ${sizeOf(STANDARD_SIZE)}`);
  else if (!board.equals(part.board)) notes.push(`stretched it to ${sizeOf(board)}`);
  const tunnels = fit && hasTunnels ? addTunnelWarps(part.board, result) : 0;
  if (tunnels > 0) notes.push(`made warps of ${counted(tunnels, 'tunnel')}`);
  // Only scaling, cropping, or a tunnel that got no warps can have stranded food by now.
  for (const position of hasTunnels || !standard ? unreachableFood(board) : []) board.cells[position] = BLANK;
  const lost = source.positionsOf(FOOD).length - board.positionsOf(FOOD).length;
  if (lost > 0 && fit) notes.push(`made one food of several where cells were merged: ${lost} fewer`);
  else if (lost > 0) notes.push(`left ${lost} food outside that part`);

  // To find a large maze's way out is game enough. Food in its dead ends would make it last for hours.
  const needsFood = prepared.needsFood && !(large && board.cells.includes(FOOD));
  const game = placeStartAndFood(board, { ...prepared, needsFood, random, food });
  const [problem] = boardProblems(board);
  if (problem) throw new InputError(`this maze makes no game: ${problem.message}`);
  return { ...game, notes: [...notes, ...game.notes] };
}

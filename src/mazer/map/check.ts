import type { Board } from '../../core/board';
import { InputError } from '../../core/input-error';
import { counted, grouped } from '../../core/text';
import { FOOD, isStandardSize, MOST_FOOD, START, startOf } from '../rules/map';
import { reachFrom } from '../rules/reach';
import { BLANK, GATES, WARPS } from '../rules/tiles';
import { type MapProblem, readMapText } from './map-text';

export interface BoardProblem {
  /** Absent for a fault of the whole map, such as having no start. */
  readonly position?: number;
  readonly message: string;
}

export interface MapCheck {
  readonly board: Board;
  readonly food: number;
  /** The map can be played when there are none. */
  readonly problems: readonly MapProblem[];
}

/** Food that cannot be reached from the start. Without a start there is no telling, and so none. */
export function unreachableFood(board: Board): number[] {
  return startOf(board) < 0 ? [] : reachFrom(board, startOf(board)).unreachable;
}

const each = (positions: readonly number[], message: string): BoardProblem[] =>
  positions.map((position) => ({ position, message }));

function warpProblems(board: Board): BoardProblem[] {
  return WARPS.flatMap((cell) => {
    const ends = board.positionsOf(cell);
    const digit = String.fromCharCode(cell);
    if (ends.length === 1) return each(ends, `warp ${digit} has no twin; put a second ${digit} where it should lead`);
    // Any of them may be the odd one, but a long run of digits should not bury the other problems.
    const message = `warp ${digit} stands ${ends.length} times; keep exactly two, and use another digit for another pair`;
    return each(ends.slice(2, 3), message);
  });
}

function foodProblems(board: Board, start: number): BoardProblem[] {
  const { unreachable, conflict } = reachFrom(board, start);
  const gates = unreachable.length > 0 ? GATES.flatMap((gate) => board.positionsOf(gate)) : [];
  const ungated = board.clone();
  for (const position of gates) ungated.cells[position] = BLANK;
  const walledOff = new Set(gates.length > 0 ? unreachableFood(ungated) : unreachable);
  const problems = unreachable.map(
    (position): BoardProblem => ({
      position,
      message: walledOff.has(position)
        ? 'this food is walled off from the start; open a way to it or remove it'
        : 'every way to this food meets a gate from the wrong side; turn a gate or open another way',
    }),
  );
  if (!conflict) return problems;
  const other = `row ${board.rowOf(conflict[0]) + 1}, column ${board.columnOf(conflict[0]) + 1}`;
  const message = `no order of eating reaches all the food: gates part this piece from the one in ${other}; open a way from one to the other`;
  return [...problems, { position: conflict[1], message }];
}

function playProblems(board: Board): BoardProblem[] {
  const [start, ...extraStarts] = board.positionsOf(START);
  const food = board.positionsOf(FOOD);
  const spare = isStandardSize(board) ? [] : food.slice(MOST_FOOD);
  const tooMuch = `the map has ${grouped(food.length)} food, and one of its size can have ${MOST_FOOD}; remove ${grouped(spare.length)}`;
  return [
    ...each(spare.slice(0, 1), tooMuch),
    ...(start === undefined ? [{ message: 'the map has no start; put one o where the player begins' }] : []),
    ...each(extraStarts, 'another start; keep only one o'),
    ...(food.length === 0 ? [{ message: 'the map has no food; put in at least one +' }] : []),
    ...(start === undefined || spare.length > 0 ? [] : foodProblems(board, start)),
  ];
}

/** All that stops a board from being played. */
export const boardProblems = (board: Board): BoardProblem[] => [...warpProblems(board), ...playProblems(board)];

/** Every problem of a map file at once. */
export function checkMap(text: string): MapCheck {
  const { board, problems, resemblesMap, placeOf } = readMapText(text);
  const isNoMap = !resemblesMap && problems.length > 0;
  const placed = (found: BoardProblem[]) =>
    found.map(({ position = 0, message }) => ({ ...placeOf(position), message }));
  const [ofWarps, ofPlay] = isNoMap ? [[], []] : [placed(warpProblems(board)), placed(playProblems(board))];
  return {
    board,
    food: board.positionsOf(FOOD).length,
    // Faults of form come first, and then broken warps, because they are often the cause of the others.
    problems: [problems.map(({ line, column, message }) => ({ line, column, message })), ofWarps, ofPlay].flatMap(
      (group) => group.toSorted((a, b) => a.line - b.line || a.column - b.column),
    ),
  };
}

/** A map that can be played, or an error that names its first problem. */
export function parseMap(text: string, file: string): Board {
  const { board, problems } = checkMap(text);
  if (problems.length === 0) return board;
  const [{ line, column, message }, ...others] = problems;
  const more = others.length > 0 ? ` (and ${counted(others.length, 'more problem')}: see mazer map check)` : '';
  throw new InputError(message + more, { file, line, column });
}

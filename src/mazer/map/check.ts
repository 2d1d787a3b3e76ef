import type { Board } from '../../core/board';
import { UNREACHED } from '../../core/flood';
import { InputError } from '../../core/input-error';
import { counted } from '../../core/text';
import { FOOD, START, startOf, walkingDistances } from '../rules/map';
import { type Rules, scoreAt } from '../rules/rules';
import { type MapProblem, readMapText } from './map-text';

export interface BoardProblem {
  readonly position: number;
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
  const start = startOf(board);
  if (start < 0) return [];
  const distances = walkingDistances(board, start);
  return board.positionsOf(FOOD).filter((position) => distances[position] === UNREACHED);
}

/** All that stops a board from being played. */
export function boardProblems(board: Board): BoardProblem[] {
  const [start, ...extraStarts] = board.positionsOf(START);
  const each = (positions: number[], message: string) => positions.map((position) => ({ position, message }));
  return [
    ...each(start === undefined ? [0] : [], 'the map has no start; put one o where the player begins'),
    ...each(extraStarts, 'another start; keep only one o'),
    ...each(board.cells.includes(FOOD) ? [] : [0], 'the map has no food; put in at least one +'),
    ...each(unreachableFood(board), 'this food is walled off from the start; open a way to it or remove it'),
  ];
}

/** Every problem of a map file at once. */
export function checkMap(text: string): MapCheck {
  const { board, problems, resemblesMap, placeOf } = readMapText(text);
  const isNoMap = !resemblesMap && problems.length > 0;
  const ofPlay = isNoMap
    ? []
    : boardProblems(board).map(({ position, message }) => ({ ...placeOf(position), message }));
  return {
    board,
    food: board.positionsOf(FOOD).length,
    // Faults of form come first, because they are often the cause of the others.
    problems: [problems, ofPlay].flatMap((group) => group.toSorted((a, b) => a.line - b.line || a.column - b.column)),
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

/** A quick proof that a playable map can be cleared: the score lasts even with a return to the start after each food. */
export function isPlainlyClearable(map: Board, rules: Rules): boolean {
  const distances = walkingDistances(map, startOf(map));
  const trips = map.positionsOf(FOOD).map((position) => distances[position]);
  let ticks = 0;
  return trips
    .sort((a, b) => a - b)
    .every((trip, eaten) => {
      ticks += trip + (trips[eaten - 1] ?? 0);
      return scoreAt(rules, ticks, eaten) > 0;
    });
}

import type { Board } from '../../core/board';
import { type BoardProblem, boardProblems } from '../../mazer/map/check';
import type { Par } from '../../mazer/par/par';
import { parTimeText } from '../../mazer/race/time';
import { FOOD, sizeText } from '../../mazer/rules/map';
import type { Rules, Speed } from '../../mazer/rules/rules';
import type { ParSource } from '../../workers/par-finder';
import type { Span } from '../kit/canvas';
import type { Theme } from '../kit/theme';

/** What the check and the solver make of a drawing. */
export interface MapAnalysis {
  readonly board: Board;
  readonly problems: readonly BoardProblem[];
  /** Absent while there are problems, or until it has been found. */
  readonly par: Par | undefined;
  /** The board has not been checked yet, and the problems are those of an earlier one. */
  readonly isPending?: boolean;
}

/** `before` saves checking the same board again. */
export function analyseMap(board: Board, rules: Rules, pars: ParSource, before?: MapAnalysis): MapAnalysis {
  const problems = before?.board === board && !before.isPending ? before.problems : boardProblems(board);
  return { board, problems, par: problems.length === 0 ? pars.parOf(board, rules) : undefined };
}

/** Checking a larger map than this takes long enough to be felt at each key. */
const MOST_CELLS_CHECKED_AT_ONCE = 10_000;

/** What to show of a large map that has just changed, until there is a moment to check it. */
export function pendingAnalysis(board: Board, before: MapAnalysis): MapAnalysis | undefined {
  const canWait = board.cells.length > MOST_CELLS_CHECKED_AT_ONCE && sizeText(board) === sizeText(before.board);
  return canWait && (board !== before.board || before.isPending)
    ? { ...before, board, par: undefined, isPending: true }
    : undefined;
}

/** In a few words, for the bar. */
export function verdictSpans(analysis: MapAnalysis, speed: Speed, theme: Theme): Span[] {
  const { board, problems, par } = analysis;
  if (problems.length > 0) return [[problems[0].message.split('; ')[0], theme.bad]];
  const count: Span = [`${board.positionsOf(FOOD).length} food, `, theme.muted];
  if (!par) return [count, ['par …', theme.muted]];
  if (par.verdict !== 'clearable')
    return [count, [par.verdict === 'impossible' ? 'too far to clear' : 'no route found', theme.bad]];
  return [count, [`par ${parTimeText(par, speed)}`, theme.accent]];
}

import type { Board } from '../../core/board';
import type { Cursor } from '../../mazer/map/edit/cursor';
import type { Par } from '../../mazer/par/par';
import { BLANK, FOOD, START, startOf, WALL } from '../../mazer/rules/map';
import { move } from '../../mazer/rules/tiles';
import type { Canvas } from '../kit/canvas';
import { BOLD } from '../kit/style';
import { tileLook } from '../mazer/maze-styles';
import { type MapWindow, MazeView } from '../mazer/maze-view';
import type { MapAnalysis } from './map-analysis';
import type { Mistake } from './mistakes';

const ARROWS = '↑↓←→';

/** Dots, with an arrow at each turn and now and then between. */
function drawRoute(maze: MazeView, { theme }: Canvas, board: Board, par: Par | undefined): void {
  if (par?.verdict !== 'clearable') return;
  let head = startOf(board);
  for (const [tick, heading] of par.route.entries()) {
    const isArrow = heading !== par.route[tick - 1] || tick % 5 === 2;
    if (board.cells[head] === BLANK) maze.cell(head, isArrow ? ARROWS[heading] : '·', theme.good);
    head = move(board, head, heading);
  }
}

/** The drawing, with what is wrong in it, par's route if asked for, and the cursor. */
export function drawMap(
  canvas: Canvas,
  window: MapWindow,
  cursor: Cursor,
  analysis: MapAnalysis,
  showsRoute: boolean,
  mistakes: readonly Mistake[],
): void {
  const { theme } = canvas;
  const { preview: board, position: here } = cursor;
  const maze = new MazeView(canvas, board, window);
  // What was found of the drawing does not hold for a shape that is being dragged over it.
  const isSettled = board === analysis.board;
  const faults = new Set(isSettled ? mistakes.flatMap(({ position }) => position ?? []) : []);
  const characterAt = (position: number) =>
    faults.has(position) && [FOOD, BLANK, WALL].includes(board.cells[position])
      ? '!'
      : tileLook(theme, board.cells[position]).character;

  maze.fixedTiles();
  if (showsRoute && isSettled) drawRoute(maze, canvas, board, analysis.par);
  maze.food();
  for (const position of board.positionsOf(START)) maze.cell(position, 'O', theme.good | BOLD);
  for (const position of faults) maze.cell(position, characterAt(position), theme.alarm);
  maze.cell(here, characterAt(here), theme.cursor);
  canvas.focus(maze.xOf(here), maze.yOf(here));
}

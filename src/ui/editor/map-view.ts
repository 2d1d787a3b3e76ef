import type { Board } from '../../core/board';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../core/direction';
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

const OPPOSITE = [DOWN, UP, RIGHT, LEFT];

interface RouteCell {
  /** A bit for each direction in which the route leaves or enters. */
  sides: number;
  /** The way that it goes on from here, if it is always the same. */
  heading: Direction | undefined;
  /** The tick on which it first gets here. */
  readonly tick: number;
}

/** The cells that a route from the start passes over, by position. */
function cellsOfRoute(map: Board, route: readonly Direction[]): Map<number, RouteCell> {
  const cells = new Map<number, RouteCell>();
  let [head, cameFrom] = [startOf(map), 0];
  for (let tick = 0; tick <= route.length; tick++) {
    const heading: Direction | undefined = route[tick];
    const cell = cells.get(head) ?? { sides: 0, heading, tick };
    cell.sides |= cameFrom | (heading === undefined ? 0 : 1 << heading);
    if (cell.heading !== heading) cell.heading = undefined;
    cells.set(head, cell);
    if (heading !== undefined) [head, cameFrom] = [move(map, head, heading), 1 << OPPOSITE[heading]];
  }
  return cells;
}

/** By the sides that a route uses: 1 up, 2 down, 4 left, 8 right. */
const LINES = ' │││─╯╮┤─╰╭├─┴┬┼';
const ARROWS = '↑↓←→';
const TICKS_BETWEEN_ARROWS = 5;

function drawRoute(maze: MazeView, { theme }: Canvas, board: Board, par: Par | undefined): void {
  if (par?.verdict !== 'clearable') return;
  for (const [position, { sides, heading, tick }] of cellsOfRoute(board, par.route)) {
    const padding = sides & (1 << RIGHT) ? '─' : ' ';
    const isArrow = heading !== undefined && tick % TICKS_BETWEEN_ARROWS === 2 && '│─'.includes(LINES[sides]);
    if (board.cells[position] === BLANK)
      maze.cell(position, isArrow ? ARROWS[heading] : LINES[sides], theme.good, padding);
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

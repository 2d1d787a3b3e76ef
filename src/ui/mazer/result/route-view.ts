import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import type { Chapter } from '../../../mazer/campaign/chapters';
import type { Debrief } from '../../../mazer/race/debrief';
import type { Trace, Waypoint } from '../../../mazer/race/replay';
import { splitText } from '../../../mazer/race/time';
import { BLANK, FOOD, START, WARPS } from '../../../mazer/rules/tiles';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { exactSizeIn } from '../map-preview';
import { mazeStyles, tileLook } from '../maze-styles';
import { MazeView } from '../maze-view';
import { SmallMap, smallMapSize } from '../small-map';

export interface Routes {
  readonly debrief: Debrief;
  readonly map: Board;
  readonly chapter: Chapter | undefined;
  readonly yours: Trace;
  /** If it is shown, the arrows and the numbers are its own, and otherwise they are the player's. */
  readonly par: Trace | undefined;
}

/** Each is drawn over those before it. */
const LAYERS = ['par', 'yours', 'worst'] as const;
type Layer = (typeof LAYERS)[number];

const SMALL_MAP_SHARE = 0.45;
const ARROW_SPACING = 5;
/** With more food than this, only some is numbered. */
const MOST_NUMBERS = 25;

/** By the ways in which a line leaves a cell: 1 up, 2 down, 4 left, 8 right. */
const LINES = { thin: '·│││─┘┐┤─└┌├─┴┬┼', thick: '•┃┃┃━┛┓┫━┗┏┣━┻┳╋' };
const PLAIN: Readonly<Record<Layer, string>> = { par: '.', yours: 'o', worst: '!' };

const styleOfLayer = (layer: Layer, theme: Theme): Style =>
  ({ par: mazeStyles(theme).route, yours: theme.good, worst: theme.bad })[layer];

const pathOf = (layer: Layer, { debrief, par, yours }: Routes): readonly Waypoint[] =>
  ({ worst: debrief.lost?.worst?.leg, par, yours })[layer]?.path ?? [];

/** The ways in which a path leaves each of its cells. A step through a warp joins the cell before it to the warp. */
function linksOf(map: Board, path: readonly Waypoint[], isWanted: (position: number) => boolean): Map<number, number> {
  const offsets = [-map.width, map.width, -1, 1];
  const links = new Map(path.filter(({ position }) => isWanted(position)).map(({ position }) => [position, 0]));
  const link = (from: number, to: number) => {
    if (!links.has(from)) return;
    const isWay = (offset: number) => from + offset === to || (map.cells[to] !== BLANK && isTwin(from + offset, to));
    const way = offsets.findIndex(isWay);
    if (way >= 0) links.set(from, (links.get(from) ?? 0) | (1 << way));
  };
  const isTwin = (one: number, other: number) => map.cells[one] === map.cells[other] && map.cells[one] !== FOOD;
  for (let index = 1; index < path.length; index++) {
    link(path[index - 1].position, path[index].position);
    link(path[index].position, path[index - 1].position);
  }
  return links;
}

const isInView = (maze: MazeView, position: number): boolean =>
  maze.positionAt(maze.xOf(position), maze.yOf(position)) !== undefined;

function drawLines(maze: MazeView, routes: Routes): void {
  const { theme } = maze.canvas;
  const { map } = routes;
  maze.fixedTiles(routes.chapter);
  for (const layer of LAYERS) {
    const lines = layer === 'worst' ? LINES.thick : LINES.thin;
    const isLine = theme.hasBlocks && layer !== 'par';
    for (const [position, links] of linksOf(map, pathOf(layer, routes), (at) => isInView(maze, at))) {
      if (map.cells[position] !== BLANK) continue;
      const character = isLine ? lines[links] : theme.hasBlocks ? '·' : PLAIN[layer];
      maze.cell(position, character, styleOfLayer(layer, theme), isLine && links & 8 ? lines[8] : ' ');
    }
  }
  maze.food();
  maze.cell(map.cells.indexOf(START), 'O', mazeStyles(theme).snake.head);
}

/** Which way a route goes, and the order in which it eats. Warps are lettered, so that every number is food. */
function drawOrder(maze: MazeView, { map, par, yours }: Routes): void {
  const { canvas } = maze;
  const { theme } = canvas;
  const { path, meals } = par ?? yours;
  const style = styleOfLayer(par ? 'par' : 'yours', theme) | BOLD;
  for (let index = 2; index < path.length - 1; index += ARROW_SPACING) {
    const { position } = path[index];
    const way = [-map.width, map.width, -1, 1].indexOf(path[index + 1].position - position);
    if (way >= 0 && map.cells[position] === BLANK) maze.cell(position, '↑↓←→'[way], style);
  }
  for (const [index, warp] of WARPS.entries()) {
    for (const position of map.positionsOf(warp)) maze.cell(position, 'abcdefghi'[index], tileLook(theme, warp).style);
  }
  const shown = meals.filter(({ position }) => isInView(maze, position));
  for (let index = 0; index < shown.length; index += Math.ceil(shown.length / MOST_NUMBERS)) {
    const [{ position }, number] = [shown[index], String(meals.indexOf(shown[index]) + 1)];
    canvas.text(
      Math.min(maze.xOf(position), canvas.width - number.length),
      maze.yOf(position),
      number,
      mazeStyles(theme).swallowed,
    );
  }
}

/** The routes, their order, the crashes, and the place where the most time went. */
function drawView(maze: MazeView, routes: Routes): void {
  const { canvas } = maze;
  const { debrief, yours } = routes;
  const worst = debrief.lost?.worst;
  drawLines(maze, routes);
  drawOrder(maze, routes);
  for (const { position } of yours.crashes) maze.cell(position, 'X', canvas.theme.alarm);
  if (!worst) return;
  const [x, y, cost] = [maze.xOf(worst.spot), maze.yOf(worst.spot), splitText(debrief.costOf(worst.ticks))];
  const [arrow, row] = y > 0 ? ['▼', y - 1] : ['▲', y + 1];
  const label = `${arrow} ${cost} `;
  if (x + label.length <= canvas.width) canvas.text(x, row, label, canvas.theme.alarm);
  else canvas.text(x + 1 - label.length, row, ` ${cost} ${arrow}`, canvas.theme.alarm);
}

/** A map too large for the field: all of it small, beside the place where the most time went or the run ended. */
function drawInTwoScales(field: Canvas, routes: Routes): void {
  const { theme } = field;
  const [{ map }, worst, yours] = [routes, routes.debrief.lost?.worst, routes.yours.path];
  const smallWidth = smallMapSize(map, {
    width: Math.floor(SMALL_MAP_SHARE * field.width),
    height: field.height,
  }).width;
  const near = field.part(smallWidth + 1, 0).middle(map);
  const spot = worst?.spot ?? yours[yours.length - 1].position;
  const maze = new MazeView(near, map, {
    row: clamp(map.rowOf(spot) - (near.height >> 1), 0, map.height - near.height),
    column: clamp(map.columnOf(spot) - (near.width >> 1), 0, map.width - near.width),
  });
  drawView(maze, routes);

  const small = new SmallMap(field.part(0, 0, smallWidth), map, maze);
  // At this scale a long route is solid colour, and par's would only fill the gaps.
  const isSparse = yours.length < map.cells.length / 10 && small.canvas.width >= map.width / 4;
  for (const layer of LAYERS.slice(isSparse ? 0 : 1)) {
    for (const { position } of pathOf(layer, routes)) small.mark(position, PLAIN[layer], styleOfLayer(layer, theme));
  }
  small.mark(spot, '!', theme.alarm);
}

/** The player's route over par's, with the place where the most time went. */
export function drawRoutes(room: Canvas, routes: Routes): void {
  const { map } = routes;
  const size = room.height < map.height ? undefined : exactSizeIn(map, room);
  if (size) drawView(new MazeView(room.middle(size), map), routes);
  else drawInTwoScales(room, routes);
}

/** What the lines on the map are. */
export function legendOf({ par }: Routes, theme: Theme): Span[] {
  const entry = (layer: Layer, mark: string, words: string): Span[] => [
    [
      `${theme.hasBlocks ? mark : PLAIN[layer]}${layer === (par ? 'par' : 'yours') ? '→' : ''}`,
      styleOfLayer(layer, theme),
    ],
    [` ${words}  `, theme.text],
  ];
  return [[' ', theme.text], ...entry('yours', '─', 'you'), ...(par ? entry('par', '·', 'par') : [])];
}

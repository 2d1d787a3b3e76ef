import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import type { Chapter } from '../../../mazer/campaign/chapters';
import { BLANK, FOOD, START, WALL } from '../../../mazer/rules/map';
import type { LostTicks } from '../../../mazer/run/lost-ticks';
import type { Trace, Waypoint } from '../../../mazer/run/trace';
import type { Canvas, Span } from '../../kit/canvas';
import { BOLD, over, type Style } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { halfBlock } from '../../kit/widgets/big-text';
import { mazeStyles, tileLook, wallStyle } from '../maze-styles';
import { MazeView } from '../maze-view';

export interface Routes {
  readonly map: Board;
  readonly chapter: Chapter | undefined;
  readonly yours: readonly Waypoint[];
  readonly par: Trace | undefined;
  readonly worst: LostTicks['worst'];
  readonly crashes: readonly Waypoint[];
}

/** Each is drawn over those before it. */
const LAYERS = ['par', 'yours', 'worst'] as const;
type Layer = (typeof LAYERS)[number];

const ARROW_SPACING = 4;
/** With more food than this, only some is numbered. */
const MOST_NUMBERS = 25;

/** By the ways in which a line leaves a cell: 1 up, 2 down, 4 left, 8 right. */
const LINES = { thin: '·│││─┘┐┤─└┌├─┴┬┼', thick: '•┃┃┃━┛┓┫━┗┏┣━┻┳╋' };
const PLAIN: Readonly<Record<Layer, string>> = { par: '.', yours: 'o', worst: '!' };

const styleOfLayer = (layer: Layer, theme: Theme): Style =>
  ({ par: mazeStyles(theme).route, yours: theme.good, worst: theme.bad })[layer];

const pathOf = (layer: Layer, routes: Routes): readonly Waypoint[] =>
  layer === 'worst' ? (routes.worst?.leg.path ?? []) : layer === 'par' ? (routes.par?.path ?? []) : routes.yours;

const hasPixels = (theme: Theme): boolean => theme.hasColour && theme.hasBlocks;

/** The ways in which a path leaves each of its cells. A step through a warp joins the cell before it to the warp. */
function linksOf(map: Board, path: readonly Waypoint[]): Map<number, number> {
  const offsets = [-map.width, map.width, -1, 1];
  const links = new Map(path.map(({ position }) => [position, 0]));
  const link = (from: number, to: number) => {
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

function drawFullSize(field: Canvas, routes: Routes): void {
  const { theme } = field;
  const { map } = routes;
  const maze = new MazeView(field, map);
  maze.fixedTiles(routes.chapter);
  for (const layer of LAYERS) {
    const lines = layer === 'worst' ? LINES.thick : LINES.thin;
    const isLine = theme.hasBlocks && layer !== 'par';
    for (const [position, links] of linksOf(map, pathOf(layer, routes))) {
      if (map.cells[position] !== BLANK) continue;
      const character = isLine ? lines[links] : theme.hasBlocks ? '·' : PLAIN[layer];
      maze.cell(position, character, styleOfLayer(layer, theme), isLine && links & 8 ? lines[8] : ' ');
    }
  }
  maze.food();
  maze.cell(map.cells.indexOf(START), 'O', mazeStyles(theme).snake.head);
}

/** A cell of the map is half a character: a pixel where there is colour. */
function drawHalfHeight(field: Canvas, routes: Routes): void {
  const { theme } = field;
  const { map } = routes;
  const layers = new Map(
    LAYERS.flatMap((layer) => pathOf(layer, routes).map(({ position }) => [position, layer] as const)),
  );
  // A pixel's colour is kept as a background, which `over` can put behind the other half.
  const swapped = (style: Style): Style => (style & ~0x3ffff) | ((style & 0x1ff) << 9) | ((style >> 9) & 0x1ff);
  const pixelAt = (position: number): Style | undefined => {
    const layer = layers.get(position);
    if (map.cells[position] === FOOD) return swapped(theme.gold);
    if (layer) return swapped(styleOfLayer(layer, theme) & ~BOLD);
    return map.cells[position] === WALL ? wallStyle(theme, routes.chapter) : undefined;
  };

  for (let y = 0; y < map.height / 2; y++) {
    for (let x = 0; x < map.width; x++) {
      const pair = [map.position(2 * y, x), map.position(2 * y + 1, x)];
      const cells = pair.map((position) => map.cells[position]);
      const feature = cells.find((cell) => cell !== WALL && cell !== BLANK && (cell !== FOOD || !hasPixels(theme)));
      const layer = LAYERS.findLast((one) => pair.some((position) => layers.get(position) === one));
      const [upper, lower] = pair.map(pixelAt);
      const ink = upper ?? lower;
      if (feature !== undefined) field.put(x, y, tileLook(theme, feature).character, tileLook(theme, feature).style);
      else if (!hasPixels(theme)) {
        const wall = halfBlock(cells[0] === WALL, cells[1] === WALL);
        field.put(x, y, layer ? PLAIN[layer] : wall, layer ? styleOfLayer(layer, theme) : theme.faint);
      } else if (ink !== undefined) {
        const paper = upper !== undefined && lower !== undefined ? lower : theme.text;
        field.put(x, y, upper === undefined ? '▄' : '▀', over(swapped(ink), paper));
      }
    }
  }
}

/** Which way par goes, wherever the player went another, and the order in which it eats. */
function drawParsOrder(
  field: Canvas,
  { map, par, yours }: Routes,
  placeOf: (position: number) => [number, number],
): void {
  const { theme } = field;
  const { path = [], meals = [] } = par ?? {};
  const taken = new Set(yours.map(({ position }) => placeOf(position).join()));
  const isHalf = field.height < map.height;
  for (let index = 2; index < path.length - 1; index += ARROW_SPACING) {
    const { position } = path[index];
    const way = [-map.width, map.width, -1, 1].indexOf(path[index + 1].position - position);
    const [x, y] = placeOf(position);
    if (way < 0 || map.cells[position] !== BLANK || taken.has([x, y].join())) continue;
    const style = styleOfLayer('par', theme) | BOLD;
    field.put(x, y, '↑↓←→'[way], isHalf ? style : over(style, field.styleAt(x, y)));
  }
  const step = Math.ceil(meals.length / MOST_NUMBERS);
  for (let index = 0; index < meals.length; index += step) {
    const [x, y] = placeOf(meals[index].position);
    const number = String(index + 1);
    field.text(Math.min(x, field.width - number.length), y, number, mazeStyles(theme).swallowed);
  }
}

/** The player's route over par's, with the place where the most ticks went. `field` is the size of the map, or half its height. */
export function drawRoutes(field: Canvas, routes: Routes): void {
  const { theme } = field;
  const { map, worst } = routes;
  const isHalf = field.height < map.height;
  (isHalf ? drawHalfHeight : drawFullSize)(field, routes);
  const columnOf = (position: number) => (map.columnOf(position) * field.width) / map.width;
  const rowOf = (position: number) => map.rowOf(position) >> Number(isHalf);
  drawParsOrder(field, routes, (position) => [columnOf(position), rowOf(position)]);
  for (const { position } of routes.crashes) field.put(columnOf(position), rowOf(position), 'X', theme.alarm);
  if (!worst) return;
  const isAbove = rowOf(worst.spot) > 0;
  const label = `${isAbove ? '▼' : '▲'} +${worst.ticks} `;
  const isLeft = columnOf(worst.spot) + label.length > field.width;
  const x = clamp(columnOf(worst.spot) - (isLeft ? label.length - 1 : 0), 0, field.width);
  const text = isLeft ? ` +${worst.ticks} ${label[0]}` : label;
  field.text(x, rowOf(worst.spot) + (isAbove ? -1 : 1), text, theme.alarm);
}

/** How each route is drawn on a field that is `isHalf` the map's height, or not. */
export function routeKey(layer: Layer, isHalf: boolean, theme: Theme): Span {
  const drawn = isHalf ? (hasPixels(theme) ? '■' : PLAIN[layer]) : { par: '·', yours: '─', worst: '━' }[layer];
  return [
    (theme.hasBlocks ? drawn : PLAIN[layer]) + (layer === 'par' ? '→' : theme.hasBlocks ? drawn : PLAIN[layer]),
    styleOfLayer(layer, theme),
  ];
}

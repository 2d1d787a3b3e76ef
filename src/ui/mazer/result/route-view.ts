import type { Board } from '../../../core/board';
import { clamp } from '../../../core/numbers';
import type { Chapter } from '../../../mazer/campaign/chapters';
import type { Debrief } from '../../../mazer/race/debrief';
import type { Trace, Waypoint } from '../../../mazer/race/replay';
import { splitText } from '../../../mazer/race/time';
import { BLANK, FOOD, START, WALL, WARPS } from '../../../mazer/rules/tiles';
import { type Canvas, type Span, spansWidth } from '../../kit/canvas';
import type { Size } from '../../kit/frame';
import { BOLD, over, type Style, withColoursSwapped } from '../../kit/style';
import type { Theme } from '../../kit/theme';
import { halfBlock } from '../../kit/widgets/big-text';
import { exactSizeIn } from '../map-preview';
import { mazeStyles, tileLook, wallStyle } from '../maze-styles';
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

const hasPixels = (theme: Theme): boolean => theme.hasColour && theme.hasBlocks;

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

function drawFullSize(maze: MazeView, routes: Routes): void {
  const { theme } = maze.canvas;
  const { map } = routes;
  const isInView = (position: number) => maze.positionAt(maze.xOf(position), maze.yOf(position)) !== undefined;
  maze.fixedTiles(routes.chapter);
  for (const layer of LAYERS) {
    const lines = layer === 'worst' ? LINES.thick : LINES.thin;
    const isLine = theme.hasBlocks && layer !== 'par';
    for (const [position, links] of linksOf(map, pathOf(layer, routes), isInView)) {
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
  const pixelAt = (position: number): Style | undefined => {
    const layer = layers.get(position);
    if (map.cells[position] === FOOD) return withColoursSwapped(theme.gold);
    if (layer) return withColoursSwapped(styleOfLayer(layer, theme) & ~BOLD);
    return map.cells[position] === WALL ? wallStyle(theme, routes.chapter) : undefined;
  };

  for (let y = 0; y < map.height / 2; y++) {
    for (let x = 0; x < map.width; x++) {
      const pair = [map.position(2 * y, x), map.position(2 * y + 1, x)];
      const cells = pair.map((position) => map.cells[position] ?? BLANK);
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
        field.put(x, y, upper === undefined ? '▄' : '▀', over(withColoursSwapped(ink), paper));
      }
    }
  }
}

/** Where a position is drawn on a field. It may be off it. */
type PlaceOf = (position: number) => [x: number, y: number];

const isOn = ({ width, height }: Canvas, [x, y]: [number, number]): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Which way a route goes, and the order in which it eats. Warps are lettered, so that every number is food. */
function drawOrder(field: Canvas, { map, par, yours }: Routes, placeOf: PlaceOf, isHalf: boolean): void {
  const { theme } = field;
  const { path, meals } = par ?? yours;
  const style = styleOfLayer(par ? 'par' : 'yours', theme) | BOLD;
  for (let index = 2; index < path.length - 1; index += ARROW_SPACING) {
    const { position } = path[index];
    const way = [-map.width, map.width, -1, 1].indexOf(path[index + 1].position - position);
    const [x, y] = placeOf(position);
    // At half height an arrow takes two cells, and must hide nothing in the other.
    const other = isHalf ? position + (map.rowOf(position) % 2 ? -map.width : map.width) : position;
    const isBare = map.cells[position] === BLANK && (map.cells[other] ?? BLANK) === BLANK;
    if (way >= 0 && isBare) field.put(x, y, '↑↓←→'[way], isHalf ? style : over(style, field.styleAt(x, y)));
  }
  for (const [index, warp] of WARPS.entries()) {
    for (const position of map.positionsOf(warp))
      field.put(...placeOf(position), 'abcdefghi'[index], tileLook(theme, warp).style);
  }
  const shown = meals
    .map(({ position }, index) => ({ place: placeOf(position), number: String(index + 1) }))
    .filter(({ place }) => isOn(field, place));
  for (let index = 0; index < shown.length; index += Math.ceil(shown.length / MOST_NUMBERS)) {
    const {
      place: [x, y],
      number,
    } = shown[index];
    field.text(Math.min(x, field.width - number.length), y, number, mazeStyles(theme).swallowed);
  }
}

/** The order, the crashes, and the place where the most time went. */
function drawNotes(field: Canvas, routes: Routes, placeOf: PlaceOf, isHalf: boolean): void {
  const { theme } = field;
  const { debrief } = routes;
  const worst = debrief.lost?.worst;
  drawOrder(field, routes, placeOf, isHalf);
  for (const { position } of routes.yours.crashes) field.put(...placeOf(position), 'X', theme.alarm);
  if (!worst) return;
  const [column, row] = placeOf(worst.spot);
  const isAbove = row > 0;
  const cost = splitText(debrief.costOf(worst.ticks));
  const label = `${isAbove ? '▼' : '▲'} ${cost} `;
  const isLeft = column + label.length > field.width;
  const x = clamp(column - (isLeft ? label.length - 1 : 0), 0, field.width);
  const text = isLeft ? ` ${cost} ${label[0]}` : label;
  field.text(x, row + (isAbove ? -1 : 1), text, theme.alarm);
}

function drawView(maze: MazeView, routes: Routes): void {
  drawFullSize(maze, routes);
  drawNotes(maze.canvas, routes, (position) => [maze.xOf(position), maze.yOf(position)], false);
}

/** A map too large for the field: all of it small, beside the place where the most ticks went or the run ended. */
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

/** The player's route over par's, with the place where the most ticks went. */
export function drawRoutes(room: Canvas, routes: Routes): void {
  const { map } = routes;
  const size = exactSizeIn(map, room);
  const field = room.middle(size ?? room);
  if (!size) drawInTwoScales(field, routes);
  else if (size.height === map.height) drawView(new MazeView(field, map), routes);
  else {
    drawHalfHeight(field, routes);
    drawNotes(field, routes, (position) => [map.columnOf(position), map.rowOf(position) >> 1], true);
  }
}

/** What the lines on a field of this size are, and where the most time went. */
export function drawLegend(row: Canvas, { debrief, map, par }: Routes, field: Size): void {
  const { theme } = row;
  const isHalf = field.height < map.height && exactSizeIn(map, field) !== undefined;
  const entry = (layer: Layer, words: string): Span[] => {
    const line = isHalf ? (hasPixels(theme) ? '■' : PLAIN[layer]) : { par: '·', yours: '─', worst: '━' }[layer];
    const mark = theme.hasBlocks ? line : PLAIN[layer];
    return [
      [mark + (layer === (par ? 'par' : 'yours') ? '→' : mark), styleOfLayer(layer, theme)],
      [` ${words}  `, theme.text],
    ];
  };
  const keys = [...entry('yours', 'you'), ...(par ? entry('par', 'par') : [])];
  const words: Span[] = debrief.lost?.worst ? entry('worst', debrief.onRoute) : [[debrief.onRoute, theme.muted]];
  // The sentence matters more than the key.
  row.centred(0, ...(spansWidth([...keys, ...words]) <= row.width ? keys : []), ...words);
}

import { type Board, cellOf } from '../../../../core/board';
import { InputError } from '../../../../core/input-error';
import { listed } from '../../../../core/text';
import { BLANK, sizeOf, sizeText, WALL } from '../../../rules/map';
import { tileOf } from '../../../rules/tiles';
import { type Bounds, boxOf, cut, frameShare, indexOfBest, loopsIn, range, rimOf, translated, wholeOf } from '../grid';
import { GOAL_LABEL, isLone, namesMarks, START_LABEL } from '../meanings';
import { gapsOf, hasOuterWall, isBare } from '../openings';
import {
  type Clues,
  type Mark,
  type MarkMeaning,
  NotAMaze,
  quotedIfPunctuation,
  type SourceMaze,
} from '../source-maze';
import { CUSTOM, hasOneFloor, ranked, type WallReading } from '../wall-choice';
import { familyOf, isInMazerCharacters, isMeantAsMap, MAZER } from './families';
import { Figure, SPACE, typedFigure } from './figure';
import { lineWalls, type Walled } from './line-art';
import type { TextPage } from './page';

/** Characters that are always wall, those that often are, and those that hardly ever are. */
const [ALWAYS_WALL, OFTEN_WALL, FAINT] = ['#%█▓■⬛🧱', '1Xx*Ww@', '.·•,░⬜□'];
const DRAWS_LINES = /[|_\u2500-\u257f▀▄]/;
const NAMES: Readonly<Record<string, string>> = { ' ': 'spaces', [START_LABEL]: 'a label', [GOAL_LABEL]: 'a label' };
const MOST_CANDIDATES = 4;

type FoundWalls = Walled & { readonly rivals?: readonly string[]; readonly isKnown?: boolean };

/** With a cell for each character. */
function blockWalls(figure: Figure, walls: string): Walled {
  const style = walls === ' ' ? 'blank' : listed([...walls.trim()]);
  return { board: translated(figure.board, figure.walling(walls)), walls, style };
}

const statedWalls = (figure: Figure, walls: string, spared: string): Walled =>
  (DRAWS_LINES.test(walls) && lineWalls(figure, walls, spared)) ||
  blockWalls(figure, [...walls].filter((glyph) => figure.count(glyph)).join(''));

/** The characters that there are enough of to be the wall or the floor, the commonest first. */
const bulkOf = (figure: Figure): string[] =>
  figure.glyphs.filter((glyph) => figure.count(glyph) >= Math.max(3, figure.board.cells.length / 100));

function wallReading(figure: Figure, walls: string): WallReading & { walls: string } {
  const walled = blockWalls(figure, figure.count(' ') === 0 ? `${walls} ` : walls);
  const isOnlyInk = bulkOf(figure).every((glyph) => (FAINT + walls).includes(glyph)) && !FAINT.includes(walls);
  const usual = OFTEN_WALL.includes(walls[0]) ? CUSTOM.often : CUSTOM.nothing;
  const custom = ALWAYS_WALL.includes(walls[0]) || isOnlyInk ? CUSTOM.always : usual;
  // A ring within a margin is an outer wall only in a wall's own character. In another, it is the way round the maze.
  const all = boxOf(blockWalls(figure, figure.glyphs.join('')).board, WALL);
  const isInMargin =
    custom > 0 && new Set(rimOf(figure.board, all).map((position) => figure.board.cells[position])).size === 1;
  const own = cut(walled.board, boxOf(walled.board, WALL) ?? wholeOf(walled.board));
  // A stray row or column of floor may lie outside it, too.
  const isNearlyAll = custom > 0 && own.cells.length > 0.8 * walled.board.cells.length && hasOuterWall(own);
  const board = isInMargin || isNearlyAll ? own : cut(walled.board, all ?? wholeOf(walled.board));
  const isRing = isInMargin && board.cells.length < (all ? all.height * all.width : 0);
  return { walls, board, custom, hasOuterWall: hasOuterWall(board) && (!isRing || hasOneFloor(board)) };
}

/** The walls of a drawing that does not name them. `spared` has the characters that are known not to be wall. */
function findWalls(figure: Figure, spared: string, listedWalls: string): FoundWalls {
  const lines = lineWalls(figure, '', spared);
  // Among solid walls, the lines may be a solution.
  if (lines) return { ...lines, rivals: [...lines.walls.replace(/[^#█]/g, '')] };
  if (listedWalls) return blockWalls(figure, listedWalls);
  // With one character all over and no spaces, that is the floor.
  const isField = bulkOf(figure).length === 1 && figure.count(' ') === 0;
  const bulk = (isField ? figure.glyphs.slice(1).filter((glyph) => !'SEGP'.includes(glyph)) : bulkOf(figure))
    .filter((glyph) => !spared.includes(glyph))
    .slice(0, MOST_CANDIDATES);
  if (bulk.length === 0 && isField && figure.glyphs.length > 1) return blockWalls(figure, '');
  if (bulk.length === 0) throw new NotAMaze('it has no walls');
  const candidates = new Set(bulk.map((glyph) => ('[]'.includes(glyph) ? '[]' : glyph)));
  const { readings, isKnown } = ranked([...candidates].map((walls) => wallReading(figure, walls)));
  // An outer wall round an empty room has its inner walls in another character, if there is one beside the floor's.
  const [outer] = readings;
  const inner = bulk.filter((glyph) => !`${outer.walls}${FAINT}`.includes(glyph));
  const hasInner =
    isBare(outer.board) && inner.length > 0 && bulk.length + Number(figure.count(' ') > 0) > outer.walls.length + 1;
  if (isKnown && !hasInner && !isField)
    return { ...blockWalls(figure, outer.walls), rivals: readings.slice(1, 2).map(({ walls }) => walls) };
  const [best, ...others] = hasInner
    ? [...ranked(inner.map((glyph) => wallReading(figure, outer.walls + glyph))).readings, outer]
    : readings;
  const spaces = figure.count(' ') > 0 && !hasInner ? [' '] : [];
  const rivals = [...others.slice(0, 2).map(({ walls }) => walls), ...spaces];
  return { ...blockWalls(figure, best.walls), rivals, isKnown: false };
}

/** Whether `_` and `|` make a maze as whole tiles too, with other loops than as thin lines. */
function mayBeTiles(figure: Figure, { board, walls, style }: Walled): boolean {
  const tiled = style === '_|' && blockWalls(figure, walls).board;
  return tiled && hasOuterWall(tiled) && hasOneFloor(tiled) && loopsIn(tiled) !== loopsIn(board);
}

/** Where each character stands on the floor, by its code. */
function placesOn({ cells }: Board): number[][] {
  const places = range(256).map((): number[] => []);
  for (let position = 0; position < cells.length; position++)
    if (cells[position] !== WALL) places[cells[position]].push(position);
  return places;
}

/** The maze without the margin round its outer wall. A single mark there, by a gap in that wall, moves into the gap. */
function withoutMargin(board: Board, floor: number): Bounds {
  const box = boxOf(board, WALL);
  // Floor that is drawn is a margin only if it goes all the way round.
  const isAllRound = box && box.top > 0 && box.left > 0 && frameShare(board) === 0 && hasOuterWall(cut(board, box));
  const isMargin = box && (floor === SPACE ? frameShare(board, box) >= 0.5 : isAllRound);
  if (!box || !isMargin) return wholeOf(board);
  const gaps = rimOf(board, box).filter((position) => board.cells[position] === floor);
  const isOutside = (at: number) => {
    const [row, column] = [board.rowOf(at) - box.top, board.columnOf(at) - box.left];
    return row < 0 || row >= box.height || column < 0 || column >= box.width;
  };
  const outside = placesOn(board).filter((places, code) => code !== SPACE && code !== floor && places.some(isOutside));
  const lone = outside.filter((places) => isLone({ places }));
  // Among many, none is an end: they number the rows, or are a caption. On drawn floor they are in the maze.
  if (lone.length > 2 || outside.length > 4) return floor === SPACE ? box : wholeOf(board);
  // Unless the wall has just a door or two to stand by, a mark is on a lane of the maze.
  const hasDoors = frameShare(board, box) >= 0.75 && [1, 2].includes(gapsOf(cut(board, box)).length);
  if (lone.length > 0 && !hasDoors) return wholeOf(board);
  for (const [from] of lone) {
    const nearness = (to: number) =>
      -Math.hypot(2 * (board.rowOf(to) - board.rowOf(from)), board.columnOf(to) - board.columnOf(from));
    for (const gap of gaps.splice(indexOfBest(gaps, nearness), 1)) board.cells[gap] = board.cells[from];
  }
  return box;
}

/** What most of the floor is drawn with. Dots among spaces are marks, and so are dots among zeros. */
function floorOf(figure: Figure, walls: string): string {
  const [commonest = ' '] = figure.glyphs.filter((glyph) => !walls.includes(glyph));
  if (!walls.includes('0') && figure.count('0') > figure.count(' ')) return '0';
  return walls.includes(' ') || figure.count(' ') < figure.count(commonest) / 20 ? commonest : ' ';
}

/** Reads one drawing's walls. Its other marks have a meaning only if its family gives one. */
export function readDrawing(
  lines: readonly string[],
  page: TextPage,
  legend: ReadonlyMap<string, MarkMeaning>,
  clues: Clues,
  names: Readonly<Record<string, string>>,
): Omit<SourceMaze, 'level' | 'levels'> {
  const figure = page.header
    ? new Figure(lines.map((line) => (page.header === 'nsnake' ? line : line.trimEnd())))
    : typedFigure(lines);
  const isOurs = !page.header && isInMazerCharacters(lines);
  const family = isOurs ? MAZER : familyOf(figure, page);
  const writtenAs = (glyph: string) => page.key.get(glyph) ?? glyph;
  const nameOf = (glyph: string) => names[glyph] ?? NAMES[glyph] ?? writtenAs(glyph);
  const separator = page.key.size > 0 ? ' ' : '';
  if (clues.wall === '') throw new InputError('that would leave it no walls');
  if (clues.wall && !figure.count(clues.wall))
    throw new InputError(`this drawing has no "${clues.wall}"; check --wall`);
  const spared = [clues.floor, clues.start, clues.goal].filter(namesMarks).join('');
  const stated = clues.wall ?? family?.wall;
  const inLegend = figure.glyphs.filter((glyph) => legend.get(glyph) === 'wall' && !spared.includes(glyph)).join('');
  const usual = stated === undefined ? findWalls(figure, spared, inLegend) : statedWalls(figure, stated, spared);
  const found: FoundWalls = clues.tiles ? { ...usual, ...blockWalls(figure, usual.walls) } : usual;
  const { board: whole, walls, style, rivals = [], isKnown = true } = found;
  const others = rivals.map((rival) => ({ wall: [...rival].map(writtenAs).join(separator) }));

  const floor = floorOf(figure, walls);
  const isCellForCell = whole.height === figure.board.height;
  // A last row of spaces is there only if the player has named its line.
  const isAllMaze = page.header || isOurs || (clues.lines !== undefined && lines.at(-1)?.trim() === '');
  const box = isAllMaze ? wholeOf(whole) : withoutMargin(whole, isCellForCell ? figure.codeFor(floor) : SPACE);
  const coded = cut(whole, box);
  const places = placesOn(coded);
  const meaningOf = (glyph: string): MarkMeaning | undefined => {
    if (walls.includes(glyph)) return 'wall';
    if (!family && glyph === floor) return 'floor';
    if (legend.has(glyph) && legend.get(glyph) !== 'wall') return legend.get(glyph);
    if (family?.start?.includes(glyph)) return 'start';
    if (family?.food?.includes(glyph)) return 'food';
    if (` ${family?.floor ?? floor}`.includes(glyph)) return 'floor';
    // Where the floor is a digit and the wall is not, each digit is what its cell costs to cross.
    if (!family && /^[1-9]\d\D+$/.test(floor + glyph + walls) && !isLone({ places: places[figure.codeFor(glyph)] }))
      return 'floor';
    // What stands only in the margin, such as the numbers of the rows, is no part of the maze.
    const isAside = (/\d/.test(glyph) || figure.count(glyph) > 2) && places[figure.codeFor(glyph)].length === 0;
    return isAside || family?.leftOut?.includes(glyph) ? 'left out' : undefined;
  };
  const marks: Mark[] = [];
  for (const glyph of [...figure.glyphs, ...(figure.count(' ') > 0 ? [' '] : [])]) {
    const code = figure.codeFor(glyph);
    const [name, count, meaning] = [nameOf(glyph), figure.count(glyph), meaningOf(glyph)];
    marks[code] = { clue: writtenAs(glyph), separator, symbol: glyph, name, count, places: places[code], meaning };
  }

  // Only Mazer's own warps and gates are more than floor.
  const tileFor = (glyph = '') =>
    (isOurs && MAZER.floor?.includes(glyph) && tileOf(cellOf(glyph.toLowerCase()))?.cell) || BLANK;
  const tiles = new Uint8Array(256).map((_, code) => (code === WALL ? WALL : tileFor(marks[code]?.symbol)));
  // Where no space is inside the drawing, spaces only pad its rows, unless its lines were drawn out with gaps.
  if (figure.count(' ') === 0 && isCellForCell && page.header !== 'nsnake') tiles[SPACE] = WALL;
  const hasSizeLine = page.lines[0]?.trim() === `size ${sizeText(coded)}`;
  const isOtherSize = isOurs && !hasSizeLine && !isMeantAsMap(lines);
  const inDrawing = (length: number, first: number, scale: number) =>
    range(length, first).map((line) => Math.floor(line * scale));
  const wallNames = listed([...walls].map(nameOf));
  const isMatrix = /^\d/.test(style) || page.key.has(style[0]);
  const plainKind = isMatrix ? `a matrix with ${wallNames} for wall` : `a maze with ${style} walls`;
  const asked = listed([...walls].map(nameOf).map(quotedIfPunctuation));
  const ofWall = isKnown ? [] : [{ text: `take ${asked} for wall?`, marks: [...walls].map(writtenAs), others }];
  const ofLines = mayBeTiles(figure, found) ? [{ text: `are ${asked} thin lines?`, others: [{ tiles: true }] }] : [];
  return {
    kind: isOtherSize ? 'a Mazer map of another size' : (family?.kind ?? (style ? plainKind : 'an open field')),
    size: sizeOf(figure.board),
    drawing: { board: figure.board, marks: Array.from(marks) },
    board: translated(coded, tiles),
    rows: inDrawing(box.height, box.top, isCellForCell ? 1 : 0.5),
    columns: inDrawing(box.width, box.left, whole.width === figure.board.width ? 1 : 0.5),
    hasTunnels: family?.hasTunnels,
    hasSizeLine: isOurs ? hasSizeLine : undefined,
    notes: [],
    otherWalls: isKnown ? others : [],
    questions: [...ofWall, ...ofLines],
  };
}

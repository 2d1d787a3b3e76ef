import { type Board, cellOf } from '../../../../core/board';
import { attempt, InputError } from '../../../../core/input-error';
import { widthOf } from '../../../../core/text-cells';
import { BLANK, FOOD, START, sizeOf, sizeText, WALL } from '../../../rules/map';
import { tileOf } from '../../../rules/tiles';
import { type Bounds, boxOf, cut, frameShare, rimOf, translated, wholeOf } from '../grid';
import { accountOf, type MarkMeaning } from '../meanings';
import { AmbiguousMaze, type Clues, NONE, NotAMaze, placeIn, type SourceMaze } from '../source-maze';
import { drawingOf } from './account';
import { GOAL_LABEL, START_LABEL, type TextPage } from './blocks';
import { requireEvenRows, requireMaze, requireOneWall, requireWayThrough } from './checks';
import { familyOf } from './families';
import { Figure, SPACE, withoutIndent } from './figure';
import { isOneMark, type MarkGlyphs, marksOf, placesOfGlyphs } from './marks';
import { isInMazerCharacters, isMeantAsMap, mazerBoard } from './mazer-map';
import { secondWall } from './second-wall';
import { wallBitsBoard } from './wall-bits';
import { wallsOf } from './walls';

const NO_MARKS: MarkGlyphs = { start: '', food: '', trail: '' };

export type BlockReading = Omit<SourceMaze, 'level' | 'levels'>;

/** Writes a label where a clue gives a place, and gives the clue as that label. */
function placed(figure: Figure, clue: string | undefined, label: string): string | undefined {
  const place = placeIn(clue);
  if (!place) return clue;
  const { row, column } = place;
  if (!figure.board.contains(row, column))
    throw new InputError(`${clue} is outside this drawing of ${sizeOf(figure.board)}`);
  if (/[-#%█|+\u2500-\u257f]/.test(figure.at(row, column)))
    throw new InputError(`${clue} is in a wall; name a place on the floor`);
  figure.put(figure.board.position(row, column), label);
  return label;
}

/** The maze without its margins. A mark that stands in them, by a gap in the outer wall, is taken into that gap. */
function withoutMargins(figure: Figure, board: Board): Board {
  const walls = boxOf(board, WALL);
  if (!walls) throw new NotAMaze('it has no walls');
  const box: Bounds = frameShare(board, walls) >= 0.5 ? walls : wholeOf(board);
  const gaps = rimOf(board, box).filter((position) => board.cells[position] === SPACE);
  const isInside = (position: number) => {
    const [row, column] = [board.rowOf(position) - box.top, board.columnOf(position) - box.left];
    return row >= 0 && row < box.height && column >= 0 && column < box.width;
  };
  for (const glyph of [START_LABEL, GOAL_LABEL, ...'SEGF'].filter((one) => figure.count(one) === 1)) {
    const from = board.cells.indexOf(figure.codeFor(glyph));
    if (from < 0 || isInside(from)) continue;
    const distance = (to: number) =>
      Math.hypot(2 * (board.rowOf(to) - board.rowOf(from)), board.columnOf(to) - board.columnOf(from));
    const [nearest] = gaps.toSorted((a, b) => distance(a) - distance(b));
    if (nearest !== undefined && distance(nearest) <= 16) board.cells[nearest] = board.cells[from];
  }
  return cut(board, box);
}

/** What most of the floor is drawn with. Dots among spaces are marks, and so are dots among zeros. */
function floorOf(figure: Figure, places: Map<string, number[]>): string {
  const [commonest = ' '] = [...places.keys()]
    .filter((glyph) => glyph !== ' ')
    .sort((a, b) => figure.count(b) - figure.count(a));
  const spaces = figure.count(' ') === 0 ? 0 : (places.get(' ')?.length ?? 0);
  if (places.has('0') && figure.count('0') > spaces) return '0';
  return spaces < (places.get(commonest)?.length ?? 0) / 8 ? commonest : ' ';
}

function kindOf(figure: Figure, style: string): string {
  if (/^\d+$/.test(style) && figure.count(' ') === 0) return `a matrix with ${style} for wall`;
  const { height, width } = figure.board;
  const isMicromouse = /^[o+.]--/.test(style) && height >= 33 && width === 2 * height - 1;
  return isMicromouse ? 'a micromouse maze' : `a maze with ${style} walls`;
}

function tilesOf(
  figure: Figure,
  board: Board,
  { start, food }: MarkGlyphs,
  places: Map<string, number[]>,
  isPadded: boolean,
): Board {
  const table = new Uint8Array(256).fill(BLANK);
  table[WALL] = WALL;
  if (isPadded) table[SPACE] = WALL;
  const tiles = translated(board, table);
  for (const glyph of food) {
    const at = places.get(glyph) ?? [];
    for (const position of at.length === 2 && at[1] === at[0] + 1 && /\p{Lu}/u.test(glyph) ? at.slice(0, 1) : at)
      tiles.cells[position] = FOOD;
  }
  const starts = [...start].flatMap((glyph) => places.get(glyph) ?? []);
  if (starts.length > 0 && !isOneMark(starts)) {
    const choices = figure.board.positionsOf(board.cells[starts[0]]).slice(0, 4);
    const written = choices.map((at) => `${figure.board.rowOf(at) + 1},${figure.board.columnOf(at) + 1}`);
    throw new AmbiguousMaze('start', `which ${start} is the start`, [...written, NONE]);
  }
  if (starts.length > 0) tiles.cells[starts[0]] = START;
  return tiles;
}

/** Spaces after a right-hand wall are no part of the maze. Where there is no such wall, they may be floor. */
function withoutTrailingSpaces(lines: readonly string[]): readonly string[] {
  const trimmed = lines.map((line) => line.trimEnd());
  const width = trimmed.reduce((most, line) => Math.max(most, line.length), 0);
  return trimmed.filter((line) => line.length === width).length >= 0.7 * lines.length ? trimmed : lines;
}

/** Some programs draw an upright wall with a letter or a sign that looks like a bar. */
function withBars(lines: readonly string[]): readonly string[] {
  const begins = (glyph: string) => lines.filter((line) => line.trimStart().startsWith(glyph)).length;
  const bar = [...'I!¦l'].find((glyph) => begins(glyph) >= 0.3 * lines.length);
  const text = lines.join('');
  return bar && !text.includes('|') && /--|__/.test(text) ? lines.map((line) => line.replaceAll(bar, '|')) : lines;
}

/** Beside emoji, which are two columns wide, two spaces are one cell. */
function withWideSpaces(lines: readonly string[]): readonly string[] {
  const halved = lines.map((line) => line.replaceAll('  ', '\0'));
  const isWide = (glyph: string) => glyph === '\0' || widthOf(glyph) === 2;
  return halved.every((line) => [...line].every(isWide)) ? lines.map((line) => line.replaceAll('  ', ' ')) : lines;
}

const MEANINGS_OF_TILES: Readonly<Record<string, MarkMeaning>> = { wall: 'wall', start: 'start', food: 'food' };

function readMazerMap(lines: readonly string[], page: TextPage): BlockReading {
  const board = mazerBoard(lines);
  const drawing = drawingOf(new Figure(withoutIndent(lines)), (glyph) => {
    const kind = glyph === ' ' ? 'blank' : tileOf(cellOf(glyph.toLowerCase()))?.kind;
    return kind ? (MEANINGS_OF_TILES[kind] ?? 'floor') : 'left out';
  });
  const hasSizeLine = page.lines.slice(0, 1).some((line) => line.trim() === `size ${sizeText(board)}`);
  const kind = hasSizeLine || isMeantAsMap(lines) ? 'a Mazer map' : 'a Mazer map of another size';
  return { kind, board, drawing, size: sizeOf(board), hasTunnels: false, hasSizeLine, notes: accountOf(drawing) };
}

/** Cells that list their walls are drawn out, and then read as any drawing is. */
function readWallBits(lines: readonly string[], page: TextPage, given: Clues): BlockReading | undefined {
  const rows = wallBitsBoard(lines)?.toLines();
  if (!rows) return undefined;
  const reading = readBlock(
    rows.map((row) => row.replaceAll('b', ' ')),
    page,
    { wall: '#', ...given },
  );
  const size = sizeOf({ height: rows.length >> 1, width: rows[0].length >> 1 });
  const notes = ['took each number for the four walls of a cell, and drew them', ...reading.notes];
  return { ...reading, kind: 'a maze with a number for each cell', size, notes };
}

const glyphsIn = (clue: string | undefined): string =>
  clue === undefined || clue === NONE || placeIn(clue) ? '' : clue;

/** Reads one drawing. `foundWalls` is for a second try, once the first has shown which characters are wall. */
export function readBlock(lines: readonly string[], page: TextPage, given: Clues, foundWalls?: string): BlockReading {
  const isGuessed = given.wall === undefined;
  if (!page.header && isGuessed && isInMazerCharacters(lines)) return readMazerMap(lines, page);
  const numbered = readWallBits(lines, page, given);
  if (numbered) return numbered;
  const figure = new Figure(
    page.header ? lines : withoutIndent(withoutTrailingSpaces(withBars(withWideSpaces(lines)))),
  );
  const family = familyOf(figure, page);
  if (given.wall === '') throw new NotAMaze('it has no walls');
  if (given.wall !== undefined && figure.count(given.wall) === 0)
    throw new InputError(`this drawing has no "${given.wall}"; check --wall`);
  const start = placed(figure, given.start, START_LABEL);
  const goal = placed(figure, given.goal, GOAL_LABEL);
  const [givenFloor, givenMarks] = [given.floor ?? '', glyphsIn(start) + glyphsIn(goal)];
  const { wall: legendWall = '' } = page.legend;
  const isLegendUsed = figure.count('|') === 0 && figure.count(legendWall) > 0;
  const knownWalls = given.wall ?? foundWalls ?? family?.wall ?? (isLegendUsed ? legendWall : undefined);
  const { walls, style, board: walled } = wallsOf(figure, knownWalls, givenFloor + givenMarks);
  const board = page.header ? walled : withoutMargins(figure, walled);
  const places = placesOfGlyphs(figure, board);
  const floor = floorOf(figure, places);
  const isChecked = isGuessed && !family?.wall;
  if (isChecked) requireEvenRows(lines);

  const floors = floor + givenFloor;
  const known = (glyphs: string | undefined) =>
    glyphs && [...glyphs].filter((glyph) => places.has(glyph) && !givenFloor.includes(glyph)).join('');
  const onFloor = (glyph: string | undefined) => (glyph !== floor && known(glyph)) || undefined;
  const clues = {
    start: start ?? known(family?.start) ?? onFloor(page.legend.start),
    goal: goal ?? known(family?.food) ?? onFloor(page.legend.goal),
  };
  const marks = attempt(() => marksOf(board, places, floors, clues));
  // The walls are settled first: an answer about them may leave no question about the marks.
  if (isChecked) {
    const first = { ...(marks instanceof InputError ? NO_MARKS : marks), board, places, walls, floor: floors };
    const inner = attempt(() => secondWall(figure, first));
    if (typeof inner === 'string') return readBlock(lines, page, given, walls + inner);
    requireWayThrough(figure, board, places, walls, floor);
    const plain = inner instanceof AmbiguousMaze ? floors + inner.choices[0] : floors;
    const doubt = attempt(() => requireMaze(figure, board, places, plain, { style, walls }));
    if (!family && (!doubt || frameShare(board) === 1)) requireOneWall(board, places, floors, style, clues);
    if (doubt) throw doubt;
    if (inner) throw inner;
  }
  if (marks instanceof InputError) throw marks;

  // Where no space is inside the drawing, spaces only pad its rows, unless its lines were drawn out with gaps.
  const isPadded = figure.count(' ') === 0 && walled.height === figure.board.height;
  const drawing = drawingOf(figure, (glyph) => {
    if (walls.includes(glyph)) return 'wall';
    if (places.has(glyph) && marks.start.includes(glyph)) return 'start';
    if (places.has(glyph) && marks.food.includes(glyph)) return 'food';
    return ` ${floors}`.includes(glyph) ? 'floor' : 'left out';
  });
  return {
    kind: family?.kind ?? kindOf(figure, style),
    board: tilesOf(figure, board, marks, places, isPadded),
    drawing,
    size: sizeOf(figure.board),
    hasTunnels: family?.hasTunnels ?? false,
    notes: [
      ...accountOf(drawing),
      ...(marks.trail ? ['rubbed out the solution'] : []),
      ...(family?.note ? [family.note] : []),
    ],
  };
}

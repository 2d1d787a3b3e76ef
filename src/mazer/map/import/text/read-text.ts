import type { Board } from '../../../../core/board';
import { attempt, InputError } from '../../../../core/input-error';
import { counted } from '../../../../core/text';
import { BLANK, FOOD, MAP_WIDTH, START, WALL } from '../../../rules/map';
import { type Bounds, boxOf, cut, frameShare, rimOf, translated, wholeOf } from '../grid';
import { AmbiguousMaze, type Clues, NONE, NotAMaze, placeIn, type SourceMaze, sizeOf } from '../source-maze';
import { GOAL_LABEL, pageOf, START_LABEL, type TextPage } from './blocks';
import { requireMaze, requireOneWall } from './checks';
import { type Family, familyOf } from './families';
import { Figure, SPACE, withoutIndent } from './figure';
import { isOneMark, type MarkGlyphs, marksOf, placesOfGlyphs } from './marks';
import { isInMazerCharacters, isMeantAsMap, mazerBoard } from './mazer-map';
import { wallsOf } from './walls';

/** A page's first maze is among its first few drawings, or it has none. */
const MOST_BLOCKS_TRIED = 12;

type Reading = Omit<SourceMaze, 'level' | 'levels'>;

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
  const isMicromouse =
    /^[o+.]--/.test(style) && figure.board.height >= 33 && figure.board.width === 2 * figure.board.height - 1;
  return isMicromouse ? 'a micromouse maze' : `a maze with ${style} walls`;
}

function notesOn(
  { start, food, trail }: MarkGlyphs,
  places: Map<string, number[]>,
  family: Family | undefined,
): string[] {
  const named = (glyphs: string) =>
    [...glyphs]
      .filter((glyph) => places.has(glyph))
      .map((glyph) => (glyph < ' ' ? 'a label' : glyph))
      .join(' and ');
  return [
    named(start) && `took ${named(start)} for the start`,
    named(food) && `took ${named(food)} for food`,
    trail && 'rubbed out the solution',
    family?.note,
  ].filter((note) => typeof note === 'string' && note !== '') as string[];
}

function tilesOf(figure: Figure, board: Board, { start, food }: MarkGlyphs, places: Map<string, number[]>): Board {
  const table = new Uint8Array(256).fill(BLANK);
  table[WALL] = WALL;
  // Where no space is inside the drawing, spaces only pad its rows.
  if (figure.count(' ') === 0) table[SPACE] = WALL;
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

function readBlock(lines: readonly string[], page: TextPage, given: Clues): Reading {
  if (!page.header && given.wall === undefined && isInMazerCharacters(lines)) {
    const board = mazerBoard(lines);
    const kind = isMeantAsMap(lines) ? 'a Mazer map' : 'a Mazer map of another size';
    return { kind, board, size: sizeOf(board), hasTunnels: false, notes: [] };
  }
  const figure = new Figure(page.header ? lines : withoutIndent(lines));
  const family = familyOf(figure, page);
  const fromLegend = (glyph: string | undefined) =>
    glyph !== undefined && figure.count(glyph) > 0 ? glyph : undefined;
  if (given.wall !== undefined && figure.count(given.wall) === 0)
    throw new InputError(`this drawing has no "${given.wall}"; check --wall`);
  const start = placed(figure, given.start, START_LABEL);
  const goal = placed(figure, given.goal, GOAL_LABEL);
  const legendWall = figure.count('|') > 0 ? undefined : fromLegend(page.legend.wall);
  const walled = wallsOf(figure, given.wall ?? family?.wall ?? legendWall);
  const board = page.header ? walled.board : withoutMargins(figure, walled.board);
  const places = placesOfGlyphs(figure, board);
  const floor = floorOf(figure, places);
  if (!family?.wall && given.wall === undefined) requireMaze(figure, board, places, floor, walled.style);

  const onFloor = (glyph: string | undefined) =>
    glyph !== undefined && glyph !== floor && places.has(glyph) ? glyph : undefined;
  const known = (glyphs: string | undefined) => glyphs && [...glyphs].filter((glyph) => places.has(glyph)).join('');
  const clues = {
    start: start ?? known(family?.start) ?? onFloor(page.legend.start),
    goal: goal ?? known(family?.food) ?? onFloor(page.legend.goal),
  };
  if (!family && given.wall === undefined) requireOneWall(board, places, floor, walled.style, clues);
  const marks = marksOf(board, places, floor, clues);
  return {
    kind: family?.kind ?? kindOf(figure, walled.style),
    board: tilesOf(figure, board, marks, places),
    size: sizeOf(figure.board),
    hasTunnels: family?.hasTunnels ?? false,
    notes: notesOn(marks, places, family),
  };
}

/** A page's mazes: the first drawing that reads as one, and all after it that begin with the same character. */
function levelsOf(page: TextPage, { wall }: Clues): readonly string[][] {
  if (page.blocks.length === 1) return page.blocks;
  const isMaze = (block: string[]) => !(attempt(() => readBlock(block, page, { wall })) instanceof NotAMaze);
  const first = page.blocks.slice(0, MOST_BLOCKS_TRIED).findIndex(isMaze);
  if (first < 0) return [];
  const [glyph] = new Figure(page.blocks[first]).glyphs.filter((one) => page.blocks[first][0].includes(one));
  return page.blocks.slice(first).filter((block, index) => index === 0 || block[0].includes(glyph));
}

/** Whether a text is a Mazer map, perhaps with mistakes, and so not something to import. */
export function isMazerMap(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '' || line.length >= MAP_WIDTH);
  const { blocks } = pageOf(text);
  return [lines, blocks.flat(), ...blocks].some(isMeantAsMap);
}

/** Finds the maze in a text. Throws `NotAMaze` if there is none, and `AmbiguousMaze` if it needs a clue. */
export function readTextMaze(text: string, clues: Clues = {}): SourceMaze {
  const page = pageOf(text);
  const levels = levelsOf(page, clues);
  const { level = 1 } = clues;
  if (levels.length === 0) throw new NotAMaze('no lines in it make a drawing');
  if (level > levels.length)
    throw new InputError(`there is no level ${level}; this file has ${counted(levels.length, 'level')}`);
  const reading = readBlock(levels[level - 1], page, clues);
  const kind = levels.length > 1 ? reading.kind.replace('Sokoban level', 'Sokoban pack') : reading.kind;
  return { ...reading, kind, level, levels: levels.length };
}

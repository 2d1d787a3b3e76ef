import { InputError } from '../../../../core/input-error';
import { counted, listed } from '../../../../core/text';
import { type MapSize, sizeOf } from '../../../rules/map';
import { indexOfBest, range, rimOf, stretchesOf } from '../grid';
import { isLone, placeWords, positionOf, withMeanings } from '../meanings';
import { type Clues, distinctMarks, NONE, NotAMaze, placeClue, type Question, type SourceMaze } from '../source-maze';
import { gridOfCellList, rowsOfMicromouseText, wallBitsBoard } from './cell-walls';
import { Figure } from './figure';
import { type JsonGrid, jsonGrids, ofPlaceList, ofTwoMatrices, statedEnd } from './json';
import { type Block, legendOf, pageOf, pageWithin, type TextPage } from './page';
import { readDrawing } from './read-drawing';
import { asCharacters, brokenAtRowEnds, lettered } from './tables';

/** So many lines may lie between two parts of one maze. */
const WIDEST_BREAK = 2;
const MOST_RANGES_NAMED = 6;
/** Of a file's several grids, one with such a name is the likeliest to hold the walls. */
const NAMES_WALLS = /maze|lab[iye]r|colli[sd]|wall|obstacle/i;
/** What to call the marks that we draw ourselves, where the file has none. */
const SIDE_NAMES = { '#': 'closed sides', ' ': 'open sides' };
const UNWRITTEN = { '#': 'blocked cells', '.': 'empty cells' };
const ENDS_LINE = /^[\d\s,()]+$|^\W*(start|entr|end|exit|goal)/i;
/** A place under any name, such as the hero's: `Theseus: (1,4)`. */
const NAMED_PLACE = /^\s*\p{L}[\p{L} _]{0,30}[:= ] ?[([]?\d+[, ] ?\d+[)\]]?\s*$/u;

type StatedEnd = ReturnType<typeof statedEnd>;

const shareOf = (row: string, glyphs: string): number =>
  [...row].filter((glyph) => glyphs.includes(glyph)).length / Math.max(1, [...row].length);

const gridsOf = (text: string) => jsonGrids(text) ?? ofTwoMatrices(text) ?? gridOfCellList(text) ?? ofPlaceList(text);

function pageOfGrids(grids: readonly JsonGrid[]): TextPage {
  const table = lettered(grids.flatMap(({ rows }) => rows));
  const lines = [...(table?.lines ?? [])];
  const blocks = table ? grids.map(({ rows }) => ({ rows: lines.splice(0, rows.length), first: 0, last: 0 })) : [];
  return { lines: [], blocks, key: table?.key ?? new Map() };
}

/** A page's mazes: its largest drawing, and the others that are drawn in much the same characters. */
function levelsOf({ blocks }: TextPage): readonly Block[] {
  if (blocks.length <= 1) return blocks;
  const inks = blocks.map(({ rows }) => rows.join('').replaceAll(' ', ''));
  const glyphs = new Figure(blocks[indexOfBest(inks, ({ length }) => length)].rows).glyphs.join('');
  return blocks.filter((_, at) => shareOf(inks[at], glyphs) >= 0.6);
}

/** Asks where a line that was left out looks like a row of the maze, unless it begins a maze of its own. */
function strayRows({ lines, blocks }: TextPage, block: Block, { drawing }: SourceMaze): Question[] {
  const glyphsOf = (isWall: boolean) =>
    distinctMarks(drawing)
      .flatMap(({ symbol, meaning, places }) => ((isWall ? meaning === 'wall' : places.length > 0) ? [symbol] : []))
      .join('');
  const [walls, others] = [glyphsOf(true), glyphsOf(false)];
  const width = Math.max(...[block.rows[0], block.rows[block.rows.length - 1]].map((row) => row.trim().length));
  const isRow = (line = '') =>
    line.trim().length >= 0.8 * width && !/^\d+ \d+\s*$/.test(line) && shareOf(line, `${walls}${others} `) >= 0.75;
  const isClosed = (row = '') => shareOf(row.trim(), walls) >= 0.8;
  const isOpenEnded = (near?: string, far?: string) => !isClosed(near) && isClosed(far);
  return [-1, 1].flatMap((step) => {
    const edge = step < 0 ? block.first : block.last;
    let beyond = edge + step;
    while (Math.abs(beyond - edge) <= WIDEST_BREAK && !isRow(lines[beyond])) beyond += step;
    const other = blocks.find(({ first, last }) => first <= beyond && beyond <= last);
    const isCutShort =
      isOpenEnded(lines[edge], block.rows.at(step < 0 ? -1 : 0)) ||
      isOpenEnded(lines[beyond], other?.rows.at(step < 0 ? 0 : -1));
    if (!isRow(lines[beyond]) || (other && !isCutShort)) return [];
    let end = beyond;
    while (isRow(lines[end + step])) end += step;
    const all = `${Math.min(end, block.first) + 1}-${Math.max(end, block.last) + 1}`;
    return [{ text: `line ${beyond + 1} looks like a row: leave it out?`, others: [{ lines: all }] }];
  });
}

/** The stretches of lines that have something on them, and belong to none of the mazes. */
function linesLeftOut({ lines }: TextPage, levels: readonly Block[]): [from: number, to: number][] {
  const isUsed = new Uint8Array(lines.length);
  for (const { first, last } of levels) isUsed.fill(1, first, last + 1);
  return stretchesOf(lines.length, (line) => !isUsed[line] && lines[line].trim() !== '');
}

function noteOn(leftOut: readonly (readonly [number, number])[]): string[] {
  if (leftOut.length === 0) return [];
  if (leftOut.length > MOST_RANGES_NAMED) return ['left out the lines round the drawing'];
  const named = listed(leftOut.map(([from, to]) => (to - from === 1 ? `${to}` : `${from + 1}-${to}`)));
  return [`left out ${/^\d+$/.test(named) ? 'line' : 'lines'} ${named}, as no part of the drawing`];
}

/** Pairs of numbers beside a drawing, other than its size, may be its start and goal. */
function endsBeside(lines: string[], pattern: RegExp, { height, width }: MapSize, hasWallBits: boolean): StatedEnd[] {
  const isInRooms = (high: number, wide: number) => wide > 2 && 2 * high + 1 === height && (width - 1) % wide === 0;
  const isSize = ([one, other]: number[]) =>
    Math.max(one, other) >= Math.max(height, width) ||
    Math.min(one, other) >= Math.min(height, width) ||
    isInRooms(one, other) ||
    isInRooms(other, one);
  const pairs = lines
    .filter((line) => pattern.test(line))
    .flatMap((line) => Array.from(line.matchAll(/(\d+)[, '"]+(\d+)/g), (found) => found.slice(1).map(Number)))
    .filter((pair) => !isSize(pair));
  // Under rows of hexadecimal walls, they are by custom x and y.
  const endOf = ([one, other]: number[]) => (hasWallBits ? { row: other, column: one } : { row: one, column: other });
  return pairs.length > 2 ? [] : pairs.map((pair) => ({ ...endOf(pair), isNamed: hasWallBits && pairs.length === 2 }));
}

/** The clues for the ends that a file gives as numbers, with a question unless only one way to count them is possible. */
function statedClues(maze: SourceMaze, ends: readonly StatedEnd[], scale: number, areEnds: boolean) {
  const counting = (isSwapped: boolean, from: number): Clues => {
    const [start, goal] = ends.map((end) => {
      const [row, column] = [end?.row, end?.column].map((line = -1) => scale * (line - from) + scale - 1);
      return end && (isSwapped ? placeClue(column, row) : placeClue(row, column));
    });
    return { ...(start && { start }), ...(goal && { goal }) };
  };
  const isOnFloor = (clues: Clues) =>
    Object.values(clues).every((place) => typeof positionOf(maze, place) === 'number');
  const all = [0, 1].flatMap((from) => [counting(false, from), counting(true, from)]);
  const [clues = {}, ...others] = all.filter(isOnFloor);
  const isStated = clues === all[0] && ends.every((end) => end?.isNamed !== false);
  // Programs count from 0, so counting from 1 is no rival.
  const isRival = (other: Clues) =>
    all.indexOf(clues) > 1 || (other === all[1] && (other.start !== clues.start || other.goal !== clues.goal));
  // One pair by itself may be anything, unless it is a door.
  const isDoor = clues.start && rimOf(maze.board).includes(Number(positionOf(maze, clues.start)));
  if (areEnds && (isStated || ((clues.goal || isDoor) && !others.some(isRival)))) return { clues, questions: [] };
  const guess = listed(Object.entries(clues).map(([end, place]) => `the ${end} at ${placeWords(maze, place)}`));
  const text = `numbers beside the drawing may give its ends: ${guess ? `put ${guess}` : 'they are not on its floor, so ignore them'}?`;
  const unmarked = { start: NONE, goal: NONE };
  return { clues, questions: [{ text, others: guess ? [...others.slice(0, 2), unmarked] : [] }] };
}

/** Finds the maze in a text. Throws `NotAMaze` if no lines of it make a grid. */
export function readTextMaze(file: string, given: Clues = {}): SourceMaze {
  const text = brokenAtRowEnds(file);
  if (text.trim() === '') throw new NotAMaze('the file is empty');
  const { lines } = given;
  const grids = lines === undefined ? gridsOf(text) : undefined;
  const pageOfText = () => (lines === undefined ? pageOf(rowsOfMicromouseText(text) ?? text) : pageWithin(text, lines));
  const page = grids ? pageOfGrids(grids) : pageOfText();
  const levels = grids ? page.blocks : levelsOf(page);
  const [wall, floor, from, to] = [given.wall, given.floor, given.start, given.goal].map(asCharacters(page.key));
  const clues = { ...given, wall, floor, start: from, goal: to };
  const hasLayers = grids && new Set(grids.map(({ name }) => name.replace(/\d/g, ''))).size > 1;
  const { level = (hasLayers && grids.findIndex(({ name }) => NAMES_WALLS.test(name)) + 1) || 1 } = clues;
  if (levels.length === 0) throw new NotAMaze('no lines in it make a drawing, or a table of cells');
  if (level > levels.length)
    throw new InputError(`there is no level ${level}; this file has ${counted(levels.length, 'level')}`);

  // Cells that list their walls are drawn out, and then read as any drawing is.
  const block = levels[level - 1];
  const drawnOut = wallBitsBoard(block.rows, page.key)
    ?.toLines()
    .map((row) => row.replaceAll('b', ' '));
  const shown = drawnOut ? { ...page, key: new Map() } : page;
  const unwritten = Object.entries(UNWRITTEN).filter(([glyph]) => !text.includes(glyph) && !page.key.has(glyph));
  const names = drawnOut ? SIDE_NAMES : Object.fromEntries(unwritten);
  const drawn = readDrawing(drawnOut ?? block.rows, shown, legendOf(text), clues, names);
  const read = { ...drawn, level, levels: levels.length };
  const leftOut = linesLeftOut(page, levels);
  const notes = noteOn(leftOut);
  const questions = [...read.questions, ...(page.header ? [] : strayRows(page, block, read))];
  const gridName = hasLayers ? grids[level - 1].name : undefined;
  if (hasLayers && clues.level === undefined) {
    const others = range(Math.min(grids.length, 5), 1).flatMap((other) => (other === level ? [] : [{ level: other }]));
    questions.push({ text: `it holds ${grids.length} grids: is the one called "${gridName}" the maze?`, others });
  }

  const marks = distinctMarks(read.drawing);
  const likeEnds = marks.filter((mark) => !mark.meaning && isLone(mark) && /[SsPp@A2\p{Cc}]/u.test(mark.symbol));
  const isUnmarked =
    clues.start === undefined && likeEnds.length === 0 && !marks.some((one) => one.meaning === 'start');
  // Among several mazes, numbers may belong to any.
  const written = levels.length > 1 ? [] : text.split('\n');
  const beside = leftOut.flatMap(([from, to]) => written.slice(from, to));
  const endsIn = (pattern: RegExp) => endsBeside(beside, pattern, read.drawing.board, drawnOut !== undefined);
  const known = grids ? (['S', 'E'] as const).map((end) => statedEnd(grids[level - 1], end)) : endsIn(ENDS_LINE);
  const ends = known.length > 0 ? known : endsIn(NAMED_PLACE);
  const numbered = ends.some(Boolean) ? statedClues(read, ends, drawnOut ? 2 : 1, ends === known) : undefined;
  const stated = isUnmarked ? numbered : undefined;
  if (stated && Object.keys(stated.clues).length > 0) notes.push('took its ends from the numbers that the file gives');
  const named = (clue: string, flag: string) =>
    [...clue].flatMap((glyph) => {
      const found = marks.filter((mark) => mark.symbol === glyph);
      if (flag === 'floor' || found[0]?.places.length > 0) return found;
      throw new InputError(`no "${glyph}" stands on this maze's floor; check --${flag}`);
    });
  // Below an open edge, a line of spaces may be a row of floor.
  const hasSpacesBelow = /^ +$/.test(page.lines[block.last + 1] ?? '');
  const wider = hasSpacesBelow ? [{ lines: `${block.first + 1}-${block.last + 2}` }] : [];
  const maze = {
    ...read,
    kind: drawnOut ? "a table of each cell's walls" : read.kind,
    size: drawnOut ? sizeOf({ height: drawnOut.length >> 1, width: drawnOut[0].length >> 1 }) : read.size,
    gridName,
    otherWalls: [...wider, ...(read.otherWalls ?? [])],
    otherEnds: numbered?.clues.start ? [numbered.clues] : [],
    notes,
    reread: (answer: Clues) => readTextMaze(text, { ...given, ...answer }),
    questions: [...questions, ...(stated?.questions ?? [])],
  };
  const { start = stated?.clues.start, goal = stated?.clues.goal } = clues;
  return withMeanings(maze, { ...clues, start, goal }, named);
}

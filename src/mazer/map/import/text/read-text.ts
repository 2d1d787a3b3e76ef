import { attempt, InputError } from '../../../../core/input-error';
import { counted } from '../../../../core/text';
import { MAP_WIDTH } from '../../../rules/map';
import { frameShare } from '../grid';
import { type MarkMeaning, marksIn } from '../meanings';
import { AmbiguousMaze, type Clues, NotAMaze, type SourceMaze } from '../source-maze';
import { type Block, pageOf, type TextPage } from './blocks';
import { rowsOfCellList } from './cell-lists';
import { Figure } from './figure';
import { withLettersForNumbers } from './large-numbers';
import { isMeantAsMap } from './mazer-map';
import { readBlock } from './read-block';
import { insideFrame, linesLeftOut, requireAllRows } from './surroundings';

/** A page's first maze is among its first few drawings, or it has none. */
const MOST_BLOCKS_TRIED = 12;

/** The maze in a window's frame, if it has an outer wall of its own. */
function readInsideFrame({ lines }: TextPage, clues: Clues): SourceMaze | undefined {
  const inside = insideFrame(lines);
  const guess = inside === undefined ? undefined : attempt(() => readTextMaze(inside));
  const isMaze =
    guess instanceof InputError
      ? guess instanceof AmbiguousMaze && ['start', 'goal'].includes(guess.clue)
      : guess !== undefined && frameShare(guess.board) >= 0.95;
  if (inside === undefined || !isMaze) return undefined;
  const page = pageOf(inside);
  const reading = readBlock(levelsOf(page, {})[0].rows, page, clues);
  return {
    ...reading,
    level: 1,
    levels: 1,
    notes: [...reading.notes, 'left out the frame round it, and any words there'],
  };
}

/** A page's mazes: the first drawing that reads as one, and all after it that begin with the same character. */
function levelsOf(page: TextPage, { wall }: Clues): readonly Block[] {
  const { blocks } = page;
  if (blocks.length === 1) return blocks;
  const isMaze = (block: Block) => !(attempt(() => readBlock(block.rows, page, { wall })) instanceof NotAMaze);
  const first = blocks.slice(0, MOST_BLOCKS_TRIED).findIndex(isMaze);
  if (first < 0) return [];
  const { rows } = blocks[first];
  const [glyph] = new Figure(rows).glyphs.filter((one) => rows[0].includes(one));
  return blocks.slice(first).filter((block, index) => index === 0 || block.rows[0].includes(glyph));
}

/** Whether a text is a Mazer map, perhaps with mistakes, and so not something to import. */
export function isMazerMap(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '' || line.length >= MAP_WIDTH);
  const blocks = pageOf(text).blocks.map(({ rows }) => rows);
  return [lines, blocks.flat(), ...blocks].some(isMeantAsMap);
}

function readPage(text: string, clues: Clues): SourceMaze {
  const page = pageOf(text, clues.lines);
  const framed = clues.lines === undefined && (clues.level ?? 1) === 1 && readInsideFrame(page, clues);
  if (framed) return framed;
  const levels = levelsOf(page, clues);
  const { level = 1 } = clues;
  if (levels.length === 0) throw new NotAMaze('no lines in it make a drawing');
  if (level > levels.length)
    throw new InputError(`there is no level ${level}; this file has ${counted(levels.length, 'level')}`);
  const block = levels[level - 1];
  const reading = readBlock(block.rows, page, clues);
  const glyphsOf = (meaning: MarkMeaning) =>
    marksIn(reading.drawing)
      .flatMap((mark) => (mark.meaning === meaning ? [mark.clue] : []))
      .join('');
  if (clues.lines === undefined && !page.header)
    requireAllRows(page, block, glyphsOf('wall'), glyphsOf('floor') + glyphsOf('food'));
  const leftOut =
    /^\s*\{/.test(text) && page.lines.length === 0
      ? 'read its array of rows, and no other field'
      : linesLeftOut(page, levels);
  const kind = levels.length > 1 ? reading.kind.replace('Sokoban level', 'Sokoban pack') : reading.kind;
  return { ...reading, kind, level, levels: levels.length, notes: [...reading.notes, ...(leftOut ? [leftOut] : [])] };
}

/** Finds the maze in a text. Throws `NotAMaze` if there is none, and `AmbiguousMaze` if it needs a clue. */
export function readTextMaze(text: string, clues: Clues = {}): SourceMaze {
  if (text.trim() === '') throw new NotAMaze('the file is empty');
  const listed = rowsOfCellList(text);
  if (listed) return readPage(listed, clues);
  const lettered = withLettersForNumbers(text);
  if (!lettered) return readPage(text, clues);
  const maze = attempt(() => readPage(lettered.text, clues));
  if (maze instanceof AmbiguousMaze)
    throw new AmbiguousMaze(maze.clue, `${maze.question} (with ${lettered.key})`, maze.choices);
  if (maze instanceof InputError) throw maze;
  return { ...maze, notes: [`wrote ${lettered.key}`, ...maze.notes] };
}

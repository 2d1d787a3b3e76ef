import { attempt, InputError } from '../../../core/input-error';
import { listed } from '../../../core/text';
import { regionsOf } from './grid';
import { cluesFor, placeWords } from './meanings';
import { mainRegion } from './openings';
import { colourName, coloursIn } from './picture/colours';
import {
  type Clues,
  distinctMarks,
  isPlace,
  NONE,
  type Question,
  quotedIfPunctuation,
  type SourceMaze,
} from './source-maze';

/** One for each number key. */
const MOST_ANSWERS = 9;

/** A user gives one answer, so each is a whole reading of the file. */
export interface Answer {
  readonly clues: Clues;
  /** What it changes, as a statement: `the start is K and the goal is Q`. */
  readonly label: string;
}

/** Whether a reading leaves room to play in. */
function hasRoom({ board, hasTunnels }: SourceMaze): boolean {
  const regions = regionsOf(board, hasTunnels);
  return regions.sizes[mainRegion(board, regions)] >= 2;
}

/** `read` is the maze as the answer reads it, if that is known. */
function labelOf(maze: SourceMaze, clues: Clues, read = maze): string {
  const guess = cluesFor(maze.drawing, ({ meaning }) => meaning, {});
  const [{ separator, colour }] = distinctMarks(read.drawing);
  const nameOf = (mark: string) => (mark === ' ' ? 'space' : quotedIfPunctuation(mark));
  const parts = Object.entries(clues).flatMap(([flag, clue]) => {
    if (flag === 'level') return `the maze is ${read.gridName ? `"${read.gridName}"` : `level ${clue}`}`;
    if (flag === 'lines') return `the maze is on lines ${clue}`;
    if (flag === 'tiles') return 'each character is a whole tile';
    if (clue === undefined || clue === guess[flag as keyof Clues]) return [];
    if (clue === NONE) return clues.start === clues.goal ? [] : `no ${flag} is marked`;
    if (flag !== 'wall' && isPlace(clue)) return `the ${flag} is at ${placeWords(maze, clue)}`;
    const marks = separator && clue !== ' ' ? clue.split(separator) : [...clue];
    const names = [...new Set<string>((colour && coloursIn(clue)?.map(colourName)) ?? marks.map(nameOf))];
    return `the ${names.length > 1 ? `${flag}s are` : `${flag} is`} ${listed(names)}`;
  });
  return listed(parts) || 'no start or goal is marked';
}

/** The likeliest answers to some questions. Each reads the file in a way of its own, and leaves room to play in. */
export function answersTo(questions: readonly Question[], maze: SourceMaze): Answer[] {
  // The first answer to each question comes before the second to any.
  const turns = [...questions, { others: maze.otherEnds }].flatMap(({ others = [] }) => [...others.entries()]);
  const waiting = turns.sort(([a], [b]) => a - b).map(([, clues]) => clues);
  const walls = distinctMarks(maze.drawing).filter(({ meaning }) => meaning === 'wall');
  const [answers, boards] = [new Map<string, Clues>(), [maze.board]];
  for (const [at, clues] of questions.length > 0 ? waiting.entries() : []) {
    if (answers.size === MOST_ANSWERS || at > 2 * MOST_ANSWERS) break;
    const read = attempt(() => maze.reread?.(clues));
    if (read instanceof InputError) continue;
    // Another level may have its wall and floor mistaken, and other walls their start and goal.
    const isAfresh = clues.level || walls.some(({ clue }) => clues.wall?.includes(clue) === false);
    const next = [clues.level && read?.questions[0]?.others?.find(({ wall }) => wall), read?.otherEnds?.[0]];
    if (isAfresh && Object.keys(clues).length === 1)
      waiting.splice(at + 3, 0, ...next.flatMap((more) => (more ? { ...clues, ...more } : [])));
    if (read && (!hasRoom(read) || boards.some((board) => board.equals(read.board)))) continue;
    if (read) boards.push(read.board);
    const label = labelOf(maze, clues, read);
    const isNamesake = answers.has(label) && answers.get(label)?.wall !== clues.wall;
    if (isNamesake || !answers.has(label)) answers.set(isNamesake ? `${label}, in other shades` : label, clues);
  }
  // Other ends are offered with any question, so they follow the answers to what was asked.
  const asked = questions.flatMap(({ others = [] }) => others.map((clues) => JSON.stringify(clues)));
  const rankOf = ({ clues }: Answer) => (clues.wall || clues.level || asked.includes(JSON.stringify(clues)) ? 0 : 1);
  return Array.from(answers, ([label, clues]) => ({ clues, label })).sort((a, b) => rankOf(a) - rankOf(b));
}

import type { Board } from '../../../core/board';
import { InputError } from '../../../core/input-error';
import { quoted } from '../../../core/text';

export type Rgb = readonly [red: number, green: number, blue: number];

export const MEANINGS = ['wall', 'floor', 'start', 'food', 'left out'] as const;
/** What is left out becomes floor too, but it stood for something: a ghost, a box, a solution. */
export type MarkMeaning = (typeof MEANINGS)[number];

/** A kind of character, or a colour, in a file. */
export interface Mark {
  /** As a flag names it: the character, a table's cell as it is written, or six hexadecimal digits. */
  readonly clue: string;
  /** What parts the clues in a flag, where one may be longer than a character. */
  readonly separator?: string;
  readonly name: string;
  /** As conventions know it: the character, or the colour's name. */
  readonly symbol: string;
  readonly colour?: Rgb;
  /** How often a character stands in the drawing. */
  readonly count?: number;
  /** Where it stands on the maze's floor. */
  readonly places: readonly number[];
  /** Absent until a convention, the player or a guess gives it one. */
  meaning?: MarkMeaning;
}

/** The source as it was drawn. Each cell of `board`, a character or a pixel, is an index into `marks`. */
export interface SourceDrawing {
  readonly board: Board;
  readonly marks: readonly (Mark | undefined)[];
  /** A picture's own colours, by the same index. */
  readonly palette?: readonly Rgb[];
}

/** What the player can say about a file. These are the flags of `map import`. */
export interface Clues {
  readonly level?: number;
  /** `FIRST-LAST`, from 1. */
  readonly lines?: string;
  readonly wall?: string;
  /** Each character is a whole cell, even one that could be a thin line. */
  readonly tiles?: boolean;
  readonly floor?: string;
  readonly start?: string;
  readonly goal?: string;
}

/** Something that is not known. The map is made with a guess, and is not used until the player agrees. */
export interface Question {
  /** Yes takes the guess. */
  readonly text: string;
  /** The marks in doubt, by their clues. */
  readonly marks?: readonly string[];
  /** The other answers. */
  readonly others?: readonly Clues[];
}

/** A maze as its file drew it, in our tiles but at any size. It may lack a start or food. */
export interface SourceMaze extends Cells {
  /** What the file was taken for, with its article: `a Sokoban puzzle`. */
  readonly kind: string;
  /** As it stands in the file, in characters or pixels. */
  readonly size: string;
  readonly level: number;
  readonly levels: number;
  /** The field of a JSON file that holds it. */
  readonly gridName?: string;
  readonly drawing: SourceDrawing;
  /** The walls as finely as the file has them, if that is finer than `board`, and where its lines lie among them. */
  readonly fine?: Cells;
  /** As in Pac-Man, a gap in the outer wall leads to the gap opposite. */
  readonly hasTunnels?: boolean;
  /** Absent unless it is in Mazer's own characters. */
  readonly hasSizeLine?: boolean;
  /** What was left out, for the player to check. */
  readonly notes: readonly string[];
  readonly questions: readonly Question[];
  /** The readings of its wall that were not even asked about, in case this one fails the check. */
  readonly otherWalls?: readonly Clues[];
  /** The other ways to take its start and goal, which are offered with any question. */
  readonly otherEnds?: readonly Clues[];
  /** Reads the file again with an answer, so that only those that lead somewhere are offered. */
  readonly reread?: (answer: Clues) => SourceMaze;
}

/** A board, and where each of its rows and columns lies in the drawing that it was read from. */
export interface Cells {
  readonly board: Board;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** As a start or a goal: the drawing marks none. */
export const NONE = 'none';

/** A row and a column from 0, as a clue gives them. */
export const placeClue = (row: number, column: number): string => `${row + 1},${column + 1}`;

export const clueAt = ({ board, rows, columns }: Cells, position: number): string =>
  placeClue(rows[board.rowOf(position)], columns[board.columnOf(position)]);

export const isPlace = (clue: string | undefined): clue is string => /^\d{1,5}[,:] ?\d{1,5}$/.test(clue ?? '');

export const clueOf = (marks: readonly Mark[]): string => marks.map(({ clue }) => clue).join(marks[0]?.separator ?? '');

/** Bare punctuation would be lost in a sentence. */
export const quotedIfPunctuation = (name: string): string => (/^[\p{P}\p{S}]$/u.test(name) ? quoted(name) : name);

export const distinctMarks = ({ marks }: SourceDrawing): Mark[] =>
  [...new Set(marks)].filter((mark) => mark !== undefined);

/** Each mark once, in the order of `MEANINGS`. */
export const marksIn = (drawing: SourceDrawing): Mark[] =>
  MEANINGS.flatMap((meaning) => distinctMarks(drawing).filter((mark) => mark.meaning === meaning));

/** For what is no grid at all. */
export class NotAMaze extends InputError {
  constructor(why: string) {
    super(`this is not a maze: ${why}`);
  }
}

export class TooLarge extends InputError {}

/** `a Sokoban puzzle, level 2 of 3, 7×6`. */
export const describeMaze = ({ kind, level, levels, size }: SourceMaze): string =>
  [kind, ...(levels > 1 ? [`level ${level} of ${levels}`] : []), size].join(', ');

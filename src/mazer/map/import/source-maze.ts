import type { Board } from '../../../core/board';
import { InputError } from '../../../core/input-error';
import type { SourceDrawing } from './meanings';

/** A maze as its file drew it, in our tiles but at any size. It may lack a start or food. */
export interface SourceMaze {
  /** What the file was taken for, with its article: `a Sokoban pack`. */
  readonly kind: string;
  readonly board: Board;
  /** As it stands in the file, in characters or pixels. */
  readonly size: string;
  readonly level: number;
  readonly levels: number;
  /** As in Pac-Man, a gap in the outer wall leads to the gap opposite. */
  readonly hasTunnels: boolean;
  /** Absent unless it is in Mazer's own characters. */
  readonly hasSizeLine?: boolean;
  readonly drawing: SourceDrawing;
  /** What was made of the file's marks, for the player to check. */
  readonly notes: readonly string[];
}

/** What the player can say about a file, where the drawing does not. */
export interface Clues {
  readonly level?: number;
  /** `FIRST-LAST`, from 1. */
  readonly lines?: string;
  readonly wall?: string;
  readonly floor?: string;
  readonly start?: string;
  readonly goal?: string;
}

/** As a start or a goal: the drawing marks none. */
export const NONE = 'none';

/** A start or goal given as `ROW,COLUMN` from 1, as a row and a column from 0. */
export function placeIn(clue: string | undefined): { row: number; column: number } | undefined {
  const [, row, column] = /^(\d+)[,:] ?(\d+)$/.exec(clue ?? '') ?? [];
  return row === undefined ? undefined : { row: Number(row) - 1, column: Number(column) - 1 };
}

export class NotAMaze extends InputError {
  constructor(why: string) {
    super(`this is not a maze: ${why}`);
  }
}

/** In quotes, if a shell would make something else of it. */
const asTyped = (choice: string): string => (/^[\w,.@%+-]+$/.test(choice) ? choice : `'${choice}'`);

/** It is a maze, but the drawing can be read in more than one way. Any of `choices` as that clue settles it. */
export class AmbiguousMaze extends InputError {
  constructor(
    readonly clue: 'wall' | 'start' | 'goal' | 'lines',
    readonly question: string,
    readonly choices: readonly string[],
  ) {
    super(`cannot tell ${question}; add --${clue} with one of: ${choices.map(asTyped).join('  ')}`);
  }
}

export class TooLarge extends InputError {
  constructor(
    maze: SourceMaze,
    readonly need: string,
  ) {
    super(`this is ${describeMaze(maze)}; ${need}; add --crop to take the part round the start`);
  }
}

/** `a Sokoban pack, level 2 of 3, 7×6`. */
export const describeMaze = ({ kind, level, levels, size }: SourceMaze): string =>
  [kind, ...(levels > 1 ? [`level ${level} of ${levels}`] : []), size].join(', ');

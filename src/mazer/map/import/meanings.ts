import type { Board } from '../../../core/board';
import { grouped, listed } from '../../../core/text';
import type { Rgb } from './picture/colours';

export const MEANINGS = ['wall', 'floor', 'start', 'food', 'left out'] as const;
/** What is left out becomes floor too, but the drawing did not say that it was. */
export type MarkMeaning = (typeof MEANINGS)[number];

/** A kind of character, or a colour, in a file, and what it was taken for. */
export interface Mark {
  /** As a flag names it: the character, or six hexadecimal digits. */
  readonly clue: string;
  readonly name: string;
  readonly meaning: MarkMeaning;
  /** How often a character stands in the drawing. */
  readonly count?: number;
  readonly colour?: Rgb;
}

/** The source as it was drawn. Each cell of `board`, a character or a pixel, is an index into `marks`. */
export interface SourceDrawing {
  readonly board: Board;
  readonly marks: readonly (Mark | undefined)[];
}

/** Each mark once, in the order of `MEANINGS`. */
export const marksIn = ({ marks }: SourceDrawing): Mark[] =>
  MEANINGS.flatMap((meaning) => [...new Set(marks)].filter((mark): mark is Mark => mark?.meaning === meaning));

/** A clause for each meaning, which between them name every mark. */
export function accountOf(drawing: SourceDrawing): string[] {
  const named = (meaning: MarkMeaning, nameOf = (mark: Mark) => mark.name) =>
    listed(marksIn(drawing).flatMap((mark) => (mark.meaning === meaning ? [nameOf(mark)] : [])));
  const [wall, floor, start, food] = MEANINGS.map((meaning) => named(meaning));
  const leftOut = named('left out', ({ name, count }) => (count ? `${name} (${grouped(count)})` : name));
  return [
    start && `took ${start} for the start`,
    food && `took ${food} for food`,
    (wall || floor) &&
      `took ${[wall && `${wall} for wall`, floor && `${floor} for floor`].filter(Boolean).join(', and ')}`,
    leftOut && `left out ${leftOut}`,
  ].filter((clause) => clause !== '');
}

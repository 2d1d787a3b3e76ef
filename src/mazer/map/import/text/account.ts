import type { Mark, MarkMeaning, SourceDrawing } from '../meanings';
import { GOAL_LABEL, START_LABEL } from './blocks';
import type { Figure } from './figure';

const NAMES: Readonly<Record<string, string>> = { ' ': 'spaces', [START_LABEL]: 'a label', [GOAL_LABEL]: 'a label' };

/** A figure with the meaning of each of its characters. */
export function drawingOf(figure: Figure, meaningOf: (glyph: string) => MarkMeaning): SourceDrawing {
  const marks: Mark[] = [];
  for (const glyph of [...figure.glyphs, ...(figure.count(' ') > 0 ? [' '] : [])]) {
    marks[figure.codeFor(glyph)] = {
      clue: glyph,
      name: NAMES[glyph] ?? glyph,
      meaning: meaningOf(glyph),
      count: figure.count(glyph),
    };
  }
  return { board: figure.board, marks: Array.from(marks) };
}

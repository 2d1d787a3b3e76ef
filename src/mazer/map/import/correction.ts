import { type Mark, type MarkMeaning, MEANINGS, marksIn, type SourceDrawing } from './meanings';
import { type Clues, NONE } from './source-maze';

/** The clues that give each mark of a drawing the meaning that `meaningOf` has for it. */
export function cluesFor(drawing: SourceDrawing, meaningOf: (mark: Mark) => MarkMeaning): Clues {
  const marks = marksIn(drawing);
  const [wall, floor, start, goal] = MEANINGS.map((meaning) =>
    marks
      .filter((mark) => meaningOf(mark) === meaning)
      .map(({ clue }) => clue)
      .join(marks[0].colour ? ',' : ''),
  );
  return { wall, floor: floor || undefined, start: start || NONE, goal: goal || NONE };
}

export const swapped = ({ meaning }: Mark): MarkMeaning =>
  meaning === 'wall' ? 'floor' : meaning === 'floor' ? 'wall' : meaning;

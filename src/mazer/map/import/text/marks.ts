import type { Board } from '../../../../core/board';
import { flood, UNREACHED } from '../../../../core/flood';
import { InputError } from '../../../../core/input-error';
import { alternatives } from '../../../../core/text';
import { WALL } from '../../../rules/map';
import { gapsOf } from '../openings';
import { AmbiguousMaze, type Clues, NONE } from '../source-maze';
import { GOAL_LABEL, START_LABEL } from './blocks';
import type { Figure } from './figure';

/** What the characters on a maze's floor stand for. Any other is plain floor. */
export interface MarkGlyphs {
  readonly start: string;
  readonly food: string;
  /** The characters of a solution that is drawn in. */
  readonly trail: string;
}

/** Where each character stands on a maze's floor. */
export type Places = ReadonlyMap<string, readonly number[]>;

/** In the order that they are tried. */
const STARTS = [...`${START_LABEL}SsPp@A☺🐭🐁🟢🟩Mm2oO>^v<`];
const GOALS = `${GOAL_LABEL}EeGgFfXxBCcT$*+!3♥★🧀🏁🔴🟥`;
export const PELLETS = '.·•oOcC';
const MOST_GOALS = 40;

/** Where each character stands on the floor. Two side by side are one mark, in a maze of double-width cells. */
export function placesOfGlyphs(figure: Figure, board: Board): Map<string, number[]> {
  const byCode: number[][] = [];
  for (let position = 0; position < board.cells.length; position++) {
    const code = board.cells[position];
    if (code === WALL) continue;
    byCode[code] ??= [];
    byCode[code].push(position);
  }
  return new Map(byCode.flatMap((places, code) => [[figure.characterOf(code), places]]));
}

export const isOneMark = (places: readonly number[]): boolean =>
  places.length <= 3 && places[places.length - 1] - places[0] <= 2;

/** Tells a drawn solution from pellets: it keeps to the shortest way between two ends. */
export function trailTest(board: Board, [from, to]: readonly number[]): (places: readonly number[]) => boolean {
  if (to === undefined) return () => false;
  const [out, back] = [from, to].map((end) => flood(board, end, (cell) => cell !== WALL));
  const isOnTheWay = (position: number) =>
    out[position] !== UNREACHED && out[position] + back[position] <= 1.2 * out[to] + 6;
  return (places) =>
    places.length >= Math.max(3, out[to] / 8) && places.filter(isOnTheWay).length >= 0.9 * places.length;
}

function checked(clue: string | undefined, flag: string, places: Map<string, number[]>): string | undefined {
  if (clue === NONE) return '';
  const missing = [...(clue ?? '')].find((glyph) => !places.has(glyph));
  if (missing !== undefined) throw new InputError(`no "${missing}" stands on this maze's floor; check --${flag}`);
  return clue;
}

/** Works out the marks of a maze that is of no family we know. `floor` has the characters of its floor. */
export function marksOf(board: Board, places: Map<string, number[]>, floor: string, clues: Clues): MarkGlyphs {
  const at = (glyph: string) => places.get(glyph) ?? [];
  const [givenStart, givenGoal] = [checked(clues.start, 'start', places), checked(clues.goal, 'goal', places)];
  const glyphs = [...places.keys()].filter(
    (glyph) => !` ${floor}${givenStart ?? ''}${givenGoal ?? ''}`.includes(glyph),
  );
  const singles = glyphs.filter((glyph) => isOneMark(at(glyph)));
  // After 0 and 1 for floor and wall, 2 is the start; but a 1 that stands alone comes first.
  const starts = singles.includes('2') ? STARTS.toSpliced(STARTS.indexOf('2'), 0, '1') : STARTS;
  const start =
    givenStart ?? starts.find((glyph) => singles.includes(glyph) || (glyph === 'S' && glyphs.includes(glyph))) ?? '';

  const others = glyphs.filter((glyph) => glyph !== start);
  const goals = givenGoal === undefined ? others.filter((glyph) => GOALS.includes(glyph)) : [...givenGoal];
  const ends = [at(start)[0], ...goals.filter((glyph) => isOneMark(at(glyph))).map((glyph) => at(glyph)[0])].filter(
    (end) => end !== undefined,
  );
  const doors = gapsOf(board);
  const isTrail = trailTest(
    board,
    ends.length >= 2 || doors.length === 0 ? ends : [ends[0] ?? doors[0], doors[doors.length - 1]],
  );
  const arrows = others.filter((glyph) => '^v<>←↑→↓'.includes(glyph));
  const trail = others.filter(
    (glyph) => (!/[CcEG$]/.test(glyph) && isTrail(at(glyph))) || (arrows.length > 1 && arrows.includes(glyph)),
  );

  const isFood = (glyph: string) =>
    PELLETS.includes(glyph) || (GOALS.includes(glyph) && at(glyph).length <= MOST_GOALS);
  const food = givenGoal === undefined ? others.filter((glyph) => isFood(glyph) && !trail.includes(glyph)) : goals;
  const unknown = singles.filter(
    (glyph) =>
      glyph !== start && glyph !== 'S' && !food.includes(glyph) && !trail.includes(glyph) && !arrows.includes(glyph),
  );
  if (unknown.length > 0 && unknown.length <= 4) {
    if (start === '' && givenStart === undefined) {
      throw new AmbiguousMaze('start', `whether ${alternatives(unknown)} is the start`, [...unknown, NONE]);
    }
    if (food.length === 0 && givenGoal === undefined) {
      if (unknown.length > 1)
        throw new AmbiguousMaze('goal', `whether ${alternatives(unknown)} is the goal`, [
          ...unknown,
          unknown.join(''),
          NONE,
        ]);
      food.push(unknown[0]);
    }
  }
  return { start, food: food.join(''), trail: trail.join('') };
}

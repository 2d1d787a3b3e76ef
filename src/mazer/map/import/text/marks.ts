import type { Board } from '../../../../core/board';
import { flood, UNREACHED } from '../../../../core/flood';
import { InputError } from '../../../../core/input-error';
import { alternatives } from '../../../../core/text';
import { WALL } from '../../../rules/map';
import { gapsOf } from '../openings';
import { type Clues, Doubt, NONE } from '../sketch';
import { GOAL_LABEL, START_LABEL } from './blocks';
import type { Figure } from './figure';

/** What the characters on a maze's floor stand for. Any other is plain floor. */
export interface MarkInks {
  readonly start: string;
  readonly food: string;
  /** The characters of a solution that is drawn in. */
  readonly trail: string;
}

/** In the order that they are tried. */
const STARTS = [...`${START_LABEL}SsPp@A☺🐭🐁🟢🟩Mm2oO>^v<`];
const GOALS = `${GOAL_LABEL}EeGgFfXxBCcT$*+!3♥★🧀🏁🔴🟥`;
const PELLETS = '.·•oO';
const MOST_GOALS = 40;

/** Where each character stands on the floor. Two side by side are one mark, in a maze of double-width cells. */
export function placesOfInks(figure: Figure, board: Board): Map<string, number[]> {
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
  const missing = [...(clue ?? '')].find((ink) => !places.has(ink));
  if (missing !== undefined) throw new InputError(`no "${missing}" stands on this maze's floor; check --${flag}`);
  return clue;
}

/** Works out the marks of a maze that is of no family we know. `floor` is what most of its floor is drawn with. */
export function marksOf(board: Board, places: Map<string, number[]>, floor: string, clues: Clues): MarkInks {
  const at = (ink: string) => places.get(ink) ?? [];
  const [givenStart, givenGoal] = [checked(clues.start, 'start', places), checked(clues.goal, 'goal', places)];
  const inks = [...places.keys()].filter((ink) => !` ${floor}${givenStart ?? ''}${givenGoal ?? ''}`.includes(ink));
  const singles = inks.filter((ink) => isOneMark(at(ink)));
  const start = givenStart ?? STARTS.find((ink) => singles.includes(ink) || (ink === 'S' && inks.includes(ink))) ?? '';

  const others = inks.filter((ink) => ink !== start);
  const goals = givenGoal === undefined ? others.filter((ink) => GOALS.includes(ink)) : [...givenGoal];
  const ends = [at(start)[0], ...goals.filter((ink) => isOneMark(at(ink))).map((ink) => at(ink)[0])].filter(
    (end) => end !== undefined,
  );
  const doors = gapsOf(board);
  const isTrail = trailTest(
    board,
    ends.length >= 2 || doors.length === 0 ? ends : [ends[0] ?? doors[0], doors[doors.length - 1]],
  );
  const arrows = others.filter((ink) => '^v<>←↑→↓'.includes(ink));
  const trail = others.filter(
    (ink) => (!/[CEG$]/.test(ink) && isTrail(at(ink))) || (arrows.length > 1 && arrows.includes(ink)),
  );

  const isFood = (ink: string) => PELLETS.includes(ink) || (GOALS.includes(ink) && at(ink).length <= MOST_GOALS);
  const food = givenGoal === undefined ? others.filter((ink) => isFood(ink) && !trail.includes(ink)) : goals;
  const unknown = singles.filter(
    (ink) => ink !== start && ink !== 'S' && !food.includes(ink) && !trail.includes(ink) && !arrows.includes(ink),
  );
  if (unknown.length > 0 && unknown.length <= 4) {
    if (start === '' && givenStart === undefined) {
      throw new Doubt('start', `whether ${alternatives(unknown)} is the start`, [...unknown, NONE]);
    }
    if (food.length === 0 && givenGoal === undefined) {
      if (unknown.length > 1)
        throw new Doubt('goal', `whether ${alternatives(unknown)} is the goal`, [...unknown, unknown.join(''), NONE]);
      food.push(unknown[0]);
    }
  }
  return { start, food: food.join(''), trail: trail.join('') };
}

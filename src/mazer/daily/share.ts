import { counted } from '../../core/text';
import type { Par } from '../par/par';
import { ticksToFood } from '../race/food-distances';
import { medalOf } from '../race/medal';
import { type Replay, traceOf } from '../race/replay';
import { clockText, halfTickMilliseconds, halfTicksOf, secondsText } from '../race/time';
import { type Rules, STANDARD_RULES } from '../rules/rules';
import type { Day } from './calendar';

/** The most ticks that may be wasted on the way to a food, for each mark but the last. */
const LEG_MARKS = [
  [2, '#'],
  [6, '='],
] as const;

/** A mark for each food, in the order eaten: how directly it was reached. It gives away nothing of the route. */
function legMarks(run: Replay): string {
  const { path, meals, crashes } = traceOf(run);
  const marks = meals.map((meal, index) => {
    const from = meals[index - 1] ?? path[0];
    if (crashes.some(({ ticks }) => ticks > from.ticks && ticks <= meal.ticks)) return 'x';
    const wasted = meal.ticks - from.ticks - ticksToFood(run.board, from.position, meal.position);
    return LEG_MARKS.find(([most]) => wasted <= most)?.[1] ?? '-';
  });
  return `[${marks.join('')}]`;
}

/** All that makes one run easier than another, so that a friend compares like with like. */
function conditionsOf({ difficulty, rules, speed, pauses }: Replay): string {
  const standard = STANDARD_RULES[difficulty];
  const isStandard = (Object.keys(standard) as (keyof Rules)[]).every((rule) => rules[rule] === standard[rule]);
  const words = [isStandard ? `${difficulty} rules` : 'own rules', speed && `${speed} speed`, pauses && 'paused'];
  return words.filter(Boolean).join(', ');
}

/** A cleared run in three lines of ASCII, to paste to a friend. A streak of 0 is left out. */
export function shareLines(day: Day, run: Replay, par: Par | undefined, streak: number): string[] {
  const [time, speed, medal] = [halfTicksOf(run), run.speed ?? 'normal', medalOf(run, run, par)];
  const figures = `${run.score} points in ${clockText(time, speed)}`;
  const over = par?.verdict === 'clearable' ? (time - 2 * par.ticks) * halfTickMilliseconds(speed) : 0;
  const gap = over === 0 ? 'level with par' : `${secondsText(over)} ${over > 0 ? 'over' : 'under'} par`;
  const result = medal ? `${medal}: ${figures}, ${gap}` : figures;
  return [
    `Mazer daily ${day} (${conditionsOf(run)})`,
    `${legMarks(run)} ${result}`,
    `${streak > 0 ? `Streak: ${counted(streak, 'day')}. ` : ''}Beat it: mazer daily --date ${day}`,
  ];
}

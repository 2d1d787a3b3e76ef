import type { Replay } from '../race/replay';
import { millisecondsOf, type Timed, timeOf } from '../race/time';
import type { Course } from '../rules/course';
import { type Difficulty, type Rules, type Speed, STANDARD_RULES } from '../rules/rules';

/** A game that the rules have just ended, cleared or lost. */
export interface FinishedRun extends Replay {
  readonly speed: Speed;
  readonly date: string;
}

/** A course, less its map. */
export interface CourseLabel {
  /** The same for the same map and rules, whatever the map is called. */
  readonly key: string;
  readonly name: string;
  readonly difficulty: Difficulty;
  /** In words, such as `food bonus 500`. */
  readonly changedRules?: readonly string[];
}

/** A finished game. Of a row that was typed into `score.txt`, only the score and the player are known. */
export interface Result {
  /** Made from the moves, the player and the date, so every copy of a game has the same one. */
  readonly id: string;
  readonly score: number;
  readonly player?: string;
  readonly course?: CourseLabel;
  readonly isCleared?: boolean;
  readonly ticks?: number;
  /** Its time. */
  readonly halfTicks?: number;
  readonly speed?: Speed;
  readonly date?: string;
  readonly pauses?: number;
  /** Where its replay is, if that was kept. */
  readonly file?: string;
}

const RULE_NAMES: Readonly<Record<keyof Rules, string>> = {
  startingScore: 'starting score',
  foodBonus: 'food bonus',
  decay: 'decay',
  lives: 'lives',
};

/** The rules that are not the difficulty's own, in words. */
export const changedRules = ({ difficulty, rules }: Pick<Course, 'difficulty' | 'rules'>): string[] =>
  (Object.keys(RULE_NAMES) as (keyof Rules)[])
    .filter((rule) => rules[rule] !== STANDARD_RULES[difficulty][rule])
    .map((rule) => `${RULE_NAMES[rule]} ${rules[rule]}`);

/** A result or a replay. */
type Comparable = Timed & { readonly score: number };

const UNKNOWN = Number.MAX_SAFE_INTEGER;
const rankedTime = (run: Comparable): number => millisecondsOf(run, run.speed ?? 'normal') ?? UNKNOWN;

/** For sorting the runs of one course. The score falls with the clock, and the time settles what it rounds away. */
export const bestFirst = (one: Comparable, other: Comparable): number =>
  other.score - one.score || rankedTime(one) - rankedTime(other);

/** Matching a best does not beat it. */
export const beats = (run: Comparable, best: Comparable | undefined): boolean => !best || bestFirst(run, best) < 0;

/** The quickest, as if all were at one speed, which makes it the one with the best medal. Of equals, the first. */
export const bestOf = <Run extends Comparable>(runs: readonly Run[]): Run | undefined =>
  runs.toSorted((one, other) => other.score - one.score || (timeOf(one) ?? UNKNOWN) - (timeOf(other) ?? UNKNOWN)).at(0);

const inOrder = (one = '', other = ''): number => Number(one > other) - Number(one < other);

/** Of equal runs the earlier is listed first. The name settles the rest, so that every member of a club sees one order. */
export const byMerit = (one: Result, other: Result): number =>
  bestFirst(one, other) || inOrder(one.date, other.date) || inOrder(one.date && one.player, other.date && other.player);

// The keys and names by which stored files are found. None of them may ever change.
import type { Board } from '../../core/board';
import { withoutAccents } from '../../core/text';
import type { Replay } from '../../mazer/race/replay';
import { formatReplay } from '../../mazer/race/replay-text';
import { type CourseLabel, changedRules } from '../../mazer/results/result';
import type { Course } from '../../mazer/rules/course';
import { formatMap } from '../../mazer/rules/map';
import { oncePerMap } from '../../mazer/rules/once-per-map';
import { DIFFICULTIES, type Rules, SPEEDS } from '../../mazer/rules/rules';
import { fingerprint } from '../../system/ids';

const LONGEST_MAP_NAME = 100;

/** A course that has results. Its map is in any of their replays. */
export interface KnownCourse extends CourseLabel {
  readonly rules: Rules;
  /** Stands for the map under any rules. */
  readonly mapKey: string;
}

export const mapKey = (board: Board): string => fingerprint(formatMap(board));

/** Thousands of results share a few courses, and a key costs more than playing a replay. */
const coursesOn = oncePerMap(() => new Map<string, KnownCourse>());

export function knownCourse({ name, board, difficulty, rules }: Course): KnownCourse {
  const numbers = `${rules.lives} ${rules.startingScore} ${rules.foodBonus} ${rules.decay}`;
  const setting = `${difficulty} ${numbers} ${name}`;
  const course = coursesOn(board).get(setting) ?? {
    key: `${difficulty}-${fingerprint(formatMap(board) + numbers)}`,
    name: name.slice(0, LONGEST_MAP_NAME).trim() || 'no name',
    difficulty,
    changedRules: changedRules({ difficulty, rules }),
    rules,
    mapKey: mapKey(board),
  };
  coursesOn(board).set(setting, course);
  return course;
}

export const courseKey = (course: Course): string => knownCourse(course).key;

/** The id of a run's result. */
export const runKey = (replay: Replay): string => fingerprint(formatReplay(replay));

/** A name as part of a file's name. It is only for people to find the file by, and never looks like a key. */
export const labelOf = (name: string, otherwise: string): string =>
  name
    .replace(/[^A-Za-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .replace(/([0-9a-f]{11})[0-9a-f]+/g, '$1')
    .slice(0, 40) || otherwise;

/** Different runs never share a name, so a record is written once and needs no lock, here or in a club. */
export function recordName(replay: Replay): string {
  const { name, speed = 'any', player = '' } = replay;
  const playerLabel = labelOf(withoutAccents(player), 'player');
  return `${[labelOf(name, 'map'), courseKey(replay), speed, playerLabel, runKey(replay)].join('-')}.json`;
}

/** As `recordName` gives it, or only `MAP-COURSEKEY.json`. */
const RECORD_NAME = new RegExp(
  `-((?:${DIFFICULTIES.join('|')})-[0-9a-f]{12})(?:-(?:${SPEEDS.join('|')}|any)-[A-Za-z0-9-]+-([0-9a-f]{12}))?\\.json$`,
);

/** The key of the course that a file is named for, if its name is one of ours. */
export const courseKeyInName = (name: string): string | undefined => RECORD_NAME.exec(name)?.[1];

/** The id of the result that a file is named for, if `recordName` named it. */
export const runKeyInName = (name: string): string | undefined => RECORD_NAME.exec(name)?.[2];

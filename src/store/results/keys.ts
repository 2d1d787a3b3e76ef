// The keys and names by which stored files are found. None of them may ever change.
import type { Board } from '../../core/board';
import { withoutAccents } from '../../core/text';
import type { Replay } from '../../mazer/race/replay';
import { formatReplay } from '../../mazer/race/replay-text';
import type { Course } from '../../mazer/rules/course';
import { formatMap } from '../../mazer/rules/map';
import { DIFFICULTIES, SPEEDS } from '../../mazer/rules/rules';
import { fingerprint } from '../../system/ids';

/** Stands for a map under certain rules, whatever the map is called. */
export function courseKey({ board, difficulty, rules }: Omit<Course, 'name'>): string {
  const { lives, startingScore, foodBonus, decay } = rules;
  return `${difficulty}-${fingerprint(`${formatMap(board)}${lives} ${startingScore} ${foodBonus} ${decay}`)}`;
}

/** Stands for a map under any rules. */
export const mapKey = (board: Board): string => fingerprint(formatMap(board));

/** Stands for one run, whatever its file is called. */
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

/** As `recordName` gives it, or only `MAP-COURSEKEY.json`, as in the first release. */
const RECORD_NAME = new RegExp(
  `-((?:${DIFFICULTIES.join('|')})-[0-9a-f]{12})(-(?:${SPEEDS.join('|')}|any)-[A-Za-z0-9-]+-[0-9a-f]{12})?\\.json$`,
);

/** The key of the course that a file is named for, if its name is one of ours. */
export const courseKeyInName = (name: string): string | undefined => RECORD_NAME.exec(name)?.[1];

import type { Board } from '../core/board';
import type { Course } from '../mazer/rules/course';
import { formatMap } from '../mazer/rules/map';
import { fingerprint } from '../system/fingerprint';

/** Stored files are found by this, so it must never change. It ignores the map's name. */
export function courseKey({ board, difficulty, rules }: Omit<Course, 'name'>): string {
  const { lives, startingScore, foodBonus, decay } = rules;
  return `${difficulty}-${fingerprint(`${formatMap(board)}${lives} ${startingScore} ${foodBonus} ${decay}`)}`;
}

/** Stands for a map under any rules. */
export const mapKey = (board: Board): string => fingerprint(formatMap(board));

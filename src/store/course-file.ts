import { join } from 'node:path';
import type { Course } from '../mazer/rules/course';
import { formatMap } from '../mazer/rules/map';
import { namesIn } from '../system/list-folder';

/** Twelve hex digits that stand for a text. `crypto` is loaded only here, to keep it out of start-up. */
export const fingerprint = (text: string): string =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Stored files are found by this, so it must never change. It ignores the map's name. */
export function courseKey({ board, difficulty, rules }: Course): string {
  const { lives, startingScore, foodBonus, decay } = rules;
  return `${difficulty}-${fingerprint(`${formatMap(board)}${lives} ${startingScore} ${foodBonus} ${decay}`)}`;
}

/** The file in `folder` for a course. Its name starts with the map's, but only for people to find it by. */
export function courseFile(folder: string, course: Course, extension: string): string {
  const ending = `-${courseKey(course)}${extension}`;
  const label =
    course.name
      .replace(/[^A-Za-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 40) || 'map';
  return join(folder, namesIn(folder).find((name) => name.endsWith(ending)) ?? label + ending);
}

import { join } from 'node:path';
import type { Course } from '../mazer/rules/course';
import { formatMap } from '../mazer/rules/map';
import { listFolder } from '../system/list-folder';

/** Twelve hex digits that stand for a text. `crypto` is loaded only here, to keep it out of start-up. */
export const fingerprint = (text: string): string =>
  process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Stored files are found by this, so it must never change. It ignores the map's name. */
export function courseKey({ board, difficulty, rules }: Course): string {
  const { lives, startingScore, foodBonus, decay } = rules;
  return `${difficulty}-${fingerprint(`${formatMap(board)}${lives} ${startingScore} ${foodBonus} ${decay}`)}`;
}

/** A name as part of a file's name. It is only for people to find the file by. */
export const labelOf = (name: string, otherwise: string): string =>
  name
    .replace(/[^A-Za-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 40) || otherwise;

/** The file in `folder` for a course. An unreadable folder is an `InputError`. */
export function courseFile(folder: string, course: Course, extension: string): string {
  const ending = `-${courseKey(course)}${extension}`;
  return join(folder, listFolder(folder).find((name) => name.endsWith(ending)) ?? labelOf(course.name, 'map') + ending);
}

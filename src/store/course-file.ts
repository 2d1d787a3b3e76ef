import { join } from 'node:path';
import type { Course } from '../mazer/rules/course';
import { listFolder } from '../system/list-folder';
import { courseKey } from '../workers/records-key';

/** A name as part of a file's name. It is only for people to find the file by, and never looks like a fingerprint. */
export const labelOf = (name: string, otherwise: string): string =>
  name
    .replace(/[^A-Za-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .replace(/([0-9a-f]{11})[0-9a-f]+/g, '$1')
    .slice(0, 40) || otherwise;

/** The file in `folder` for a course. An unreadable folder is an `InputError`. */
export function courseFile(folder: string, course: Course, extension: string): string {
  const ending = `-${courseKey(course)}${extension}`;
  return join(folder, listFolder(folder).find((name) => name.endsWith(ending)) ?? labelOf(course.name, 'map') + ending);
}

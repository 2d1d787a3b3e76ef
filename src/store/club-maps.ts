import { attempt, InputError } from '../core/input-error';
import { printable } from '../core/text';
import { generateMap, type MapOptions } from '../mazer/map/generate/generate';
import { mazeNamed } from '../mazer/map/generate/name';
import type { Result } from '../mazer/results/result';
import { type CourseRecords, mapKey } from './results/results';

export const CLUB_PREFIX = 'club/';

/** A map that reached the club inside somebody's record. */
export interface ClubMap {
  /** As it is listed. Two maps of one name each have a part of their key after it. */
  readonly name: string;
  /** As its author called it. */
  readonly ownName: string;
  readonly key: string;
  /** Its oldest record. That need not be its author's: a date has no time, and a bettered record is removed. */
  readonly record: Result;
}

function mazeOfName(name: string): MapOptions | undefined {
  const maze = attempt(() => mazeNamed(name));
  return maze instanceof InputError ? undefined : maze;
}

/** A name such as Mazer gives a daily or a random maze. A club may hold thousands, so they are taken at their word. */
export const isMazeName = (name: string): boolean => /^daily-|-\d{6}$/.test(name) && mazeOfName(name) !== undefined;

function isGenerated({ name, mapKey: key }: CourseRecords): boolean {
  const maze = mazeOfName(name);
  return maze !== undefined && (isMazeName(name) || mapKey(generateMap(maze)) === key);
}

/** The maps of a club's courses, by name, less the generated mazes and those that the player has. */
export function clubMapsOf(courses: readonly CourseRecords[], isKnown: (course: CourseRecords) => boolean): ClubMap[] {
  const maps = new Map<string, Omit<ClubMap, 'name'>>();
  const isEarlier = (one: Result, other: Result) => (one.date ?? '') < (other.date ?? '');
  for (const course of courses) {
    if (isKnown(course) || isGenerated(course)) continue;
    const record = course.records.reduce((first, one) => (isEarlier(one, first) ? one : first));
    const known = maps.get(course.mapKey);
    if (known && !isEarlier(record, known.record)) continue;
    maps.set(course.mapKey, { ownName: printable(course.name.normalize()), key: course.mapKey, record });
  }
  const counts = new Map<string, number>();
  for (const { ownName } of maps.values())
    counts.set(ownName.toLowerCase(), (counts.get(ownName.toLowerCase()) ?? 0) + 1);
  return [...maps.values()]
    .map((map) => ({
      ...map,
      name: counts.get(map.ownName.toLowerCase()) === 1 ? map.ownName : `${map.ownName}~${map.key.slice(0, 4)}`,
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** The club's map of a name, in any letter case. If several have it, that is an `InputError`. */
export function findClubMap(argument: string, maps: readonly ClubMap[]): ClubMap | undefined {
  const wanted = argument.normalize().toLowerCase();
  const isWanted = (name: string) => [name, CLUB_PREFIX + name].some((one) => one.toLowerCase() === wanted);
  const found = maps.filter(({ ownName, key }) => isWanted(ownName) || isWanted(`${ownName}~${key.slice(0, 4)}`));
  if (found.length <= 1) return found.at(0);
  const choices = found.map(
    ({ name, record }) => `${name} (${record.player ?? 'no name'}, ${record.date ?? 'no date'})`,
  );
  throw new InputError(`the club has ${found.length} maps of this name; choose one of ${choices.join(', ')}`, {
    file: argument,
  });
}

import { join } from 'node:path';
import { playerKey } from '../../mazer/records/player';
import type { Course } from '../../mazer/rules/course';
import { DIFFICULTIES, type Difficulty, SPEEDS, type Speed } from '../../mazer/rules/rules';
import { isDate } from '../../mazer/run/replay-text';
import { fingerprint } from '../../system/fingerprint';
import { listFolder } from '../../system/list-folder';
import { kindOfPath } from '../../system/read-text';
import { courseFile, labelOf } from '../course-file';
import type { Home } from '../home';
import { type Fields, objectsIn, readVersioned, updateVersioned } from '../versioned-file';

const MOST_KEPT = 1000;

/** A finished game, cleared or not. */
export interface Attempt {
  /** Tells it from another with the same figures. */
  readonly id: string;
  readonly date: string;
  readonly speed: Speed;
  readonly score: number;
  readonly ticks: number;
  readonly cleared: boolean;
}

export interface CourseAttempts {
  readonly map: string;
  readonly difficulty: Difficulty;
  readonly attempts: readonly Attempt[];
}

/** Runs that were saved with no name have a folder too. */
const attemptsFolder = (home: Home, player: string | undefined): string =>
  join(home.attempts, player === undefined ? 'unnamed' : fingerprint(playerKey(player)));

export const hasPlayedHere = (home: Home, player: string | undefined): boolean =>
  kindOfPath(attemptsFolder(home, player)) === 'folder';

const isAttempt = (fields: Fields): fields is Fields & Attempt =>
  typeof fields.id === 'string' &&
  isDate(fields.date) &&
  SPEEDS.some((speed) => speed === fields.speed) &&
  Number.isSafeInteger(fields.score) &&
  Number.isSafeInteger(fields.ticks) &&
  typeof fields.cleared === 'boolean';

const attemptsIn = (fields: Fields | undefined): Attempt[] => objectsIn(fields?.attempts).filter(isAttempt);

/** Oldest first. An unreadable folder is an `InputError`. */
export const attemptsOn = (home: Home, player: string | undefined, course: Course): Attempt[] =>
  attemptsIn(readVersioned(courseFile(attemptsFolder(home, player), course, '.json')));

/** A player's attempts on every course whose map's name starts so. An unreadable folder is an `InputError`. */
export function attemptsOnMaps(home: Home, player: string | undefined, nameStart: string): CourseAttempts[] {
  const folder = attemptsFolder(home, player);
  return listFolder(folder)
    .filter((name) => name.startsWith(labelOf(nameStart, '')) && name.endsWith('.json'))
    .flatMap((name) => {
      const fields = readVersioned(join(folder, name));
      const difficulty = DIFFICULTIES.find((known) => known === fields?.difficulty);
      const map = fields?.map;
      const isWanted = difficulty && typeof map === 'string' && map.startsWith(nameStart);
      return isWanted ? [{ map, difficulty, attempts: attemptsIn(fields) }] : [];
    });
}

async function changeAttempts(
  home: Home,
  player: string | undefined,
  course: Course,
  change: (attempts: Attempt[]) => Attempt[],
): Promise<void> {
  await updateVersioned(courseFile(attemptsFolder(home, player), course, '.json'), (fields) => ({
    player,
    map: course.name,
    difficulty: course.difficulty,
    attempts: change(attemptsIn(fields)).slice(-MOST_KEPT),
  }));
}

export const addAttempt = (home: Home, player: string | undefined, course: Course, attempt: Attempt): Promise<void> =>
  changeAttempts(home, player, course, (attempts) => [...attempts.filter(({ id }) => id !== attempt.id), attempt]);

export const removeAttempt = (
  home: Home,
  player: string | undefined,
  course: Course,
  attempt: Attempt,
): Promise<void> => changeAttempts(home, player, course, (attempts) => attempts.filter(({ id }) => id !== attempt.id));

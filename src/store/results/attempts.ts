import { join } from 'node:path';
import { isDate } from '../../mazer/race/replay-text';
import { playerKey } from '../../mazer/results/player';
import type { FinishedRun } from '../../mazer/results/signing';
import type { Course } from '../../mazer/rules/course';
import { SPEEDS, type Speed } from '../../mazer/rules/rules';
import { listFolder } from '../../system/folders';
import { fingerprint } from '../../system/ids';
import { kindOfPath } from '../../system/read-text';
import type { Home } from '../home';
import { type Fields, objectsIn, readVersioned, updateVersioned } from '../versioned-file';
import { courseKey, labelOf } from './keys';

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

export function attemptOf({ id, run, isCleared }: { id: string; run: FinishedRun; isCleared: boolean }): Attempt {
  return { id, date: run.date, speed: run.speed, score: run.score, ticks: run.ticks, cleared: isCleared };
}

/** Release 1.1 had a folder for runs with no name too. */
const attemptsFolder = (home: Home, player: string | undefined): string =>
  join(home.attempts, player === undefined ? 'unnamed' : fingerprint(playerKey(player)));

function attemptsFile(home: Home, player: string | undefined, course: Course): string {
  const folder = attemptsFolder(home, player);
  const ending = `-${courseKey(course)}.json`;
  return join(folder, listFolder(folder).find((name) => name.endsWith(ending)) ?? labelOf(course.name, 'map') + ending);
}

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
  attemptsIn(readVersioned(attemptsFile(home, player, course)));

/** A player's attempts on the maps whose names may start so. An unreadable folder is an `InputError`. */
export function attemptsOnMaps(
  home: Home,
  player: string | undefined,
  nameStart: string,
): (Attempt & { map: string })[] {
  const folder = attemptsFolder(home, player);
  return listFolder(folder)
    .filter((name) => name.startsWith(labelOf(nameStart, '')) && name.endsWith('.json'))
    .flatMap((name) => {
      const fields = readVersioned(join(folder, name));
      const map = fields?.map;
      return typeof map === 'string' ? attemptsIn(fields).map((attempt) => ({ ...attempt, map })) : [];
    });
}

const changeAttempts = (home: Home, player: string, course: Course, change: (attempts: Attempt[]) => Attempt[]) =>
  updateVersioned(attemptsFile(home, player, course), (fields) => ({
    player,
    map: course.name,
    difficulty: course.difficulty,
    attempts: change(attemptsIn(fields)).slice(-MOST_KEPT),
  }));

export const addAttempt = (home: Home, player: string, course: Course, attempt: Attempt): Promise<void> =>
  changeAttempts(home, player, course, (attempts) => [...attempts.filter(({ id }) => id !== attempt.id), attempt]);

export const removeAttempt = (home: Home, player: string, course: Course, id: string): Promise<void> =>
  changeAttempts(home, player, course, (attempts) => attempts.filter((attempt) => attempt.id !== id));

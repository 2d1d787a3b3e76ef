// Each player's latest games on each course, won or lost, without their moves.

import { join } from 'node:path';
import * as v from 'valibot';
import { isDate } from '../../mazer/race/replay-text';
import { playerKey } from '../../mazer/results/player';
import type { CourseLabel, Result } from '../../mazer/results/result';
import { DIFFICULTIES, SPEEDS } from '../../mazer/rules/rules';
import { listFolder } from '../../system/folders';
import { fingerprint } from '../../system/ids';
import { kindOfPath } from '../../system/read-text';
import type { Home } from '../home';
import { itemsIn, readVersioned, updateVersioned } from '../versioned-file';
import { courseKeyInName, labelOf } from './keys';

const MOST_KEPT = 1000;

const WHOLE = v.pipe(v.number(), v.safeInteger());
const ATTEMPT = v.object({
  /** The game's serial number, which tells it from another with the same moves. */
  id: v.string(),
  result: v.optional(v.string()),
  date: v.custom<string>(isDate),
  speed: v.picklist(SPEEDS),
  score: WHOLE,
  ticks: WHOLE,
  halfTicks: v.optional(WHOLE),
  cleared: v.boolean(),
});

/** Release 1.1 had a folder for runs with no name too. */
const attemptsFolder = (home: Home, player: string | undefined): string =>
  join(home.attempts, player === undefined ? 'unnamed' : fingerprint(playerKey(player)));

export const hasPlayedHere = (home: Home, player: string | undefined): boolean =>
  kindOfPath(attemptsFolder(home, player)) === 'folder';

/** From the files whose names are wanted, each oldest first. An unreadable folder is an `InputError`. */
export function readAttempts(home: Home, player: string | undefined, isWanted: (name: string) => boolean): Result[] {
  const folder = attemptsFolder(home, player);
  return listFolder(folder)
    .filter(isWanted)
    .flatMap((name) => {
      const fields = readVersioned(join(folder, name));
      const key = courseKeyInName(name);
      const difficulty = DIFFICULTIES.find((known) => known === fields?.difficulty);
      if (!key || !difficulty || typeof fields?.map !== 'string') return [];
      const course = { key, name: fields.map, difficulty };
      return itemsIn(fields.attempts, ATTEMPT).map(
        ({ id, result = id, cleared, ticks, halfTicks = 2 * ticks, ...rest }) => ({
          ...rest,
          id: result,
          player,
          course,
          isCleared: cleared,
          ticks,
          halfTicks,
        }),
      );
    });
}

/** Puts a game among a player's attempts, once. Without its result, takes it out. */
export function setAttempt(home: Home, player: string, course: CourseLabel, serial: string, result?: Result) {
  const folder = attemptsFolder(home, player);
  const ending = `-${course.key}.json`;
  const name = listFolder(folder).find((name) => name.endsWith(ending)) ?? labelOf(course.name, 'map') + ending;
  const added = [result ?? []].flat().map(({ id, date, speed, score, ticks, halfTicks, isCleared }) => ({
    id: serial,
    result: id,
    date,
    speed,
    score,
    ticks,
    halfTicks,
    cleared: isCleared,
  }));
  return updateVersioned(join(folder, name), (fields) => ({
    player,
    map: course.name,
    difficulty: course.difficulty,
    attempts: [...itemsIn(fields?.attempts, ATTEMPT).filter(({ id }) => id !== serial), ...added].slice(-MOST_KEPT),
  }));
}

import { copyFileSync } from 'node:fs';
import { attempt, InputError } from '../core/input-error';
import type { Course } from '../mazer/rules/course';
import { type Replay, replayProblem } from '../mazer/run/replay';
import { formatReplay, parseReplay } from '../mazer/run/replay-text';
import { readTextIfPresent } from '../system/read-text';
import { backupPathFor, updateFile } from '../system/write-file';
import { courseKey } from '../workers/records-key';
import { courseFile } from './course-file';
import type { Home } from './home';

const bestRunPath = (home: Home, course: Course): string => courseFile(home.replays, course, '.json');

function soundRun(text: string, course: Course): Replay | undefined {
  const replay = attempt(() => parseReplay(text, ''));
  if (replay instanceof InputError) return undefined;
  return courseKey(replay) === courseKey(course) && !replayProblem(replay) ? replay : undefined;
}

/** The player's best cleared run of a course, if there is one that can be played. */
export function loadBestRun(home: Home, course: Course): Replay | undefined {
  const text = attempt(() => readTextIfPresent(bestRunPath(home, course)));
  return typeof text === 'string' ? soundRun(text, course) : undefined;
}

export const beats = (run: Replay, best: Replay | undefined): boolean =>
  !best || run.score > best.score || (run.score === best.score && run.ticks < best.ticks);

/** Keeps a run if it is the best so far. A file that we cannot play may be a newer Mazer's, so it is set aside. */
export function saveIfBest(home: Home, run: Replay): Promise<void> {
  const path = bestRunPath(home, run);
  return updateFile(path, (text) => {
    const best = text === undefined ? undefined : soundRun(text, run);
    if (text !== undefined && !best) copyFileSync(path, backupPathFor(path));
    return beats(run, best) ? formatReplay(run) : undefined;
  });
}

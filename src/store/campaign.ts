import type { CampaignStep } from '../mazer/campaign/chapters';
import type { Replay } from '../mazer/race/replay';
import { isSamePlayer } from '../mazer/results/player';
import type { Result } from '../mazer/results/result';
import { bestRunsOf, type MapResults, type Row } from '../mazer/results/tables';
import { TABLE_SIZE } from '../mazer/results/top-ten';
import { type Course, courseOf } from '../mazer/rules/course';
import { type Difficulty, type Speed, STANDARD_RULES } from '../mazer/rules/rules';
import type { Config } from './config/config';
import { listShippedMaps, loadShippedMap, loadShippedMaps, type NamedMap, stepOf } from './library';
import { parNow } from './par-table';
import { type Bests, courseKey, mapKey, type RecordBook, replaysOf } from './results/results';

/** How a player has done on one map of the campaign. Any cleared run, at any speed, has a medal. */
export interface StepProgress {
  readonly step: CampaignStep;
  readonly map: NamedMap;
  readonly course: Course;
  readonly best: Replay | undefined;
}

/** In the order of play, at the difficulty in force. Each map is read only when it is reached. */
export function* progressOf(config: Config, bests: Bests): Generator<StepProgress, void> {
  for (const entry of listShippedMaps()) {
    const step = stepOf(entry);
    if (!step) continue;
    const map = loadShippedMap(entry.path);
    const course = courseOf(map, config);
    yield { step, map, course, best: bests.on(course) };
  }
}

/** What the standings are made of. Only the standard rules count, so that everyone has played the same game. */
export function campaignResults(book: RecordBook, difficulty: Difficulty, speed: Speed): MapResults[] {
  return loadShippedMaps().flatMap(({ name, board }) => {
    const course = { name, board, difficulty, rules: STANDARD_RULES[difficulty] };
    return withPar(
      course,
      book.resultsOn(courseKey(course)).filter((result) => result.speed === speed),
    );
  });
}

function withPar(course: Course, results: readonly Result[]): MapResults[] {
  const par = parNow(course.board, course.rules);
  return par.verdict === 'clearable' ? [{ course, par, results }] : [];
}

/**
 * Each player's best run under the standard rules, by share of par. Anyone can make a map that is one long dash, so
 * those who have cleared no shipped map come after those who have.
 */
export function everyonesBest(book: RecordBook): Row[] {
  const shippedKeys = new Set(loadShippedMaps().map(({ board }) => mapKey(board)));
  const courses = [...book.ownCourses, ...book.clubCourses].filter(({ changedRules }) => !changedRules?.length);
  const bestsOn = (isShipped: boolean, ranked: readonly Row[]) =>
    bestRunsOf(
      courses.flatMap(({ mapKey: key, records }) => {
        if (shippedKeys.has(key) !== isShipped) return [];
        const results = records.filter(({ player }) => !ranked.some((row) => isSamePlayer(row.player, player)));
        return replaysOf(results.slice(0, 1)).flatMap((course) => withPar(course, results));
      }),
    );
  const first = bestsOn(true, []);
  const rows = [...first, ...(first.length < TABLE_SIZE ? bestsOn(false, first) : [])];
  return rows.slice(0, TABLE_SIZE).map((row, at) => ({ ...row, rank: at + 1 }));
}

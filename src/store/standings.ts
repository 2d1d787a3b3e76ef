import { isSamePlayer } from '../mazer/results/player';
import type { Result } from '../mazer/results/result';
import { bestRunsOf, type MapResults, type Row } from '../mazer/results/tables';
import { TABLE_SIZE } from '../mazer/results/top-ten';
import type { Course } from '../mazer/rules/course';
import { type Difficulty, type Speed, STANDARD_RULES } from '../mazer/rules/rules';
import { listShippedMaps, loadShippedMap, type NamedMap } from './library';
import { parNow } from './par-table';
import type { RecordBook } from './results/results';
import { courseKey, mapKey, replaysOf } from './results/results';

export const loadShippedMaps = (): NamedMap[] => listShippedMaps().map(({ path }) => loadShippedMap(path));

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

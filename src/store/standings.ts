import type { Par } from '../mazer/par/par';
import type { MapResults } from '../mazer/results/standings';
import type { Course } from '../mazer/rules/course';
import { type Difficulty, type Speed, STANDARD_RULES } from '../mazer/rules/rules';
import { listShippedMaps, loadShippedMap, type NamedMap } from './library';
import { parNow } from './par-table';
import type { RecordBook } from './results/results';

export const loadShippedMaps = (): NamedMap[] => listShippedMaps().map(({ path }) => loadShippedMap(path));

/** What the standings are made of. Only the standard rules count, so that everyone has played the same game. */
export function shippedResults(
  book: RecordBook,
  difficulty: Difficulty,
  speed: Speed,
): (MapResults & { course: Course; par: Par })[] {
  return loadShippedMaps().flatMap(({ name, board }) => {
    const course = { name, board, difficulty, rules: STANDARD_RULES[difficulty] };
    const par = parNow(board, course.rules);
    return par.verdict === 'clearable'
      ? [{ course, par, parTicks: par.ticks, rows: book.leaderboard(course, speed) }]
      : [];
  });
}

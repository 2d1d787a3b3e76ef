import { attempt, InputError } from '../../core/input-error';
import { counted } from '../../core/text';
import type { World } from '../world/world';
import { Contest } from './check/contest';
import { describeLayout, isOwnLayout } from './check/layout';
import { type Problem as Found, singleProblem } from './check/ledger';
import type { Referee, Setting } from './check/referee';
import type { Problem } from './problem';
import { LogReader, type Skipped } from './read/log-reader';
import type { Move } from './record';
import type { Report } from './report/report';
import { noneExercised } from './rulebook';

export interface VerifyOptions {
  /** The world that was played. Without it, the sizes, shares and starting lives go unchecked. */
  readonly world?: World;
  /** Whether a log must have its opening levels and its grids. */
  readonly strict?: boolean;
}

const withCause = (found: Found): Problem => ({
  ...found,
  kind: 'rule',
  cause: 'unnamed',
  rule: 'readable',
  title: found.message,
});

function findUnchecked({ opening, levels, world }: Setting, { grids, torus }: Referee, skipped: Skipped): string[] {
  const hasGrids = grids.compared > 0;
  const firstSight = hasGrids
    ? "the cell of each level's first move"
    : 'what each cell held when Mario first reached it';
  const notes = [
    opening.length === 0 && `the opening levels, which the log does not print, and so ${firstSight}`,
    !hasGrids && 'the grid after each move: the log has none',
    grids.extras > 0 && `${counted(grids.extras, 'grid')} beyond the one for each move`,
    levels === undefined && 'which level is the last',
    torus.size === undefined && "the grid's size: Mario never crosses an edge",
    !world && 'the starting lives, and the number, size and shares of the levels: no --world was given',
    skipped.count > 0 && `${counted(skipped.count, 'line')} of other words, from line ${skipped.firstLine}`,
  ];
  return notes.filter((note) => note !== false);
}

/** Grids in letters of a program's own would be skipped as remarks, and must not pass as a log without grids. */
function findUnread({ grids, count }: Referee, skipped: Skipped): Found[] {
  if (grids.compared > 0 || skipped.count < 2 * count.moves) return [];
  const advice = 'if they are grids, draw them with x, c, m, g, k, b, w and H';
  return [singleProblem(skipped.firstLine, `could not read this line and ${skipped.count - 1} more; ${advice}`)];
}

function judge(pieces: Iterable<string>, file: string, world: World | undefined): Report {
  let contest: Contest | undefined;
  let waiting: Move | undefined;
  /** Each move is judged once the next has been read. */
  const advance = (next: Move | undefined): Contest | undefined => {
    if (waiting) {
      contest ??= new Contest(waiting, next, world);
      contest.check(waiting, next);
    }
    waiting = next;
    return contest;
  };
  const reader = new LogReader(file, advance);
  for (const piece of pieces) reader.write(piece);
  const ending = reader.end();
  // The reader has refused any log without a move.
  const finished = advance(undefined) as Contest;

  const { setting, openingLedger } = finished;
  const referee = finished.end(ending);
  const { layout, ledger, points, grids, count, tally } = referee;
  const problems = [
    ...openingLedger.problems(),
    ...ledger.problems(),
    ...points.problems(setting.isOwnWording && isOwnLayout(layout)),
    ...findUnread(referee, reader.skipped),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  tally.draws.hidden[2] = points.has('bossAttempts', 'lastOnly');
  return {
    file,
    ok: problems.length === 0,
    readable: true,
    moves: count.moves,
    problems: problems.map(withCause),
    games: 1,
    exercised: noneExercised(),
    readings: { ...describeLayout(layout, grids.compared > 0), ...points.found() },
    unchecked: findUnchecked(setting, referee, reader.skipped),
    draws: [tally.draws],
  };
}

/** Checks one log, given as pieces of text with `\n` line ends. A log that cannot be read fails, saying why. */
export function verifyLog(pieces: Iterable<string>, file: string, { world }: VerifyOptions = {}): Report {
  const report = attempt(() => judge(pieces, file, world));
  if (!(report instanceof InputError)) return report;
  const problems = [withCause(singleProblem(report.place.line ?? null, report.reason))];
  return {
    file,
    ok: false,
    readable: false,
    moves: 0,
    problems,
    readings: {},
    unchecked: [],
    games: 0,
    exercised: noneExercised(),
    draws: [],
  };
}

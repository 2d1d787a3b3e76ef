// The two top tens as rows to list: this account's `score.txt`, and the club's.
import { attempt, InputError } from '../../core/input-error';
import { medalOf } from '../../mazer/race/medal';
import type { Replay } from '../../mazer/race/replay';
import { millisecondsOf } from '../../mazer/race/time';
import { changedRules } from '../../mazer/results/changed-rules';
import type { RunRecord } from '../../mazer/results/leaderboard';
import { isSamePlayer } from '../../mazer/results/player';
import type { Difficulty } from '../../mazer/rules/rules';
import { type RecordBook, replayOf } from '../../store/results/results';
import type { App } from '../app';
import type { ListedRun } from './run-table';

export interface TopTenRun extends ListedRun {
  /** Only a player's best on a map keeps its moves. */
  readonly replay?: Replay;
  /** Absent for a row that is only a score and a name. */
  readonly game?: {
    readonly course: string;
    readonly difficulty: Difficulty;
    readonly changedRules: readonly string[];
  };
}

export interface TopTen {
  readonly title: string;
  readonly runs: readonly TopTenRun[];
  readonly note?: string;
}

function withReplay(app: App, run: TopTenRun, record: RunRecord | undefined): TopTenRun {
  const replay = record && attempt(() => replayOf(record));
  if (!replay || replay instanceof InputError) return run;
  return {
    ...run,
    replay,
    milliseconds: millisecondsOf(replay),
    get medal() {
      const par = app.host.pars.parOf(replay.board, replay.rules);
      return medalOf(replay, replay, par);
    },
  };
}

export function ownTopTen(app: App, book: RecordBook): TopTen {
  const title = app.home.club ? 'Your own top ten' : 'Top ten';
  const table = attempt(() => app.records.topTen());
  if (table instanceof InputError) return { title, runs: [], note: app.explain(table.message) };
  const runs = table.rows.map(({ rank, score, name, isNewest: isNew, game }) => {
    if (!game) return { rank, score, name, isNew };
    const { map, speed, date, milliseconds, cleared } = game;
    const isThisGame = (run: RunRecord) =>
      run.score === score &&
      run.speed === speed &&
      run.date === date &&
      isSamePlayer(run.player, name) &&
      (milliseconds ?? millisecondsOf(run)) === millisecondsOf(run);
    const run = {
      rank,
      score,
      name,
      isNew,
      game,
      map,
      speed,
      date,
      milliseconds,
      hasChangedRules: game.changedRules.length > 0,
    };
    return cleared
      ? withReplay(app, run, book.recordsOn(game.course).find(isThisGame))
      : { ...run, medal: 'lost' as const };
  });
  const [first, ...others] = table.warnings;
  return { title, runs, note: first && app.explain(first) + (others.length > 0 ? ` (and ${others.length} more)` : '') };
}

/** `isNew` picks out a run that has just been played. */
export function clubTopTen(
  app: App,
  book: RecordBook,
  isNew: (run: RunRecord, course: string) => boolean = () => false,
): TopTen {
  const { player } = app.records;
  const runs = book.clubTopTen().map((row) => {
    const { rank, score, name, speed, date, course } = row;
    const game = { course: course.key, difficulty: course.difficulty, changedRules: changedRules(course) };
    const marks = {
      isYours: isSamePlayer(name, player),
      isNew: isNew(row, course.key),
      hasChangedRules: game.changedRules.length > 0,
    };
    return withReplay(app, { rank, score, name, speed, date, game, map: course.name, ...marks }, row);
  });
  return { title: "The club's top ten", runs };
}

/** A rank in `score.txt`, which in a club is not the only top ten. */
export const ownRankText = ({ home }: App, rank: number): string =>
  `Number ${rank} in ${home.club ? 'your own' : 'the'} top ten`;

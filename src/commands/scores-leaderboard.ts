import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { counted, printable } from '../core/text';
import { medalOf } from '../mazer/race/medal';
import { millisecondsOf } from '../mazer/race/time';
import { courseOf } from '../mazer/rules/course';
import type { Speed } from '../mazer/rules/rules';
import { defaultMap, type Setup } from '../store/config/load';
import { mapOf, openMap } from '../store/library';
import { parNow } from '../store/par-table';
import { gatherRecords } from './scores-notes';

export interface LeaderboardOptions {
  readonly map?: string;
  readonly difficulty?: string;
  readonly speed?: Speed;
  readonly json?: boolean;
}

export async function printLeaderboard(setup: Setup, { map, speed, json }: LeaderboardOptions): Promise<void> {
  const course = courseOf(map === undefined ? mapOf(defaultMap(setup)) : openMap(map, setup.home), setup.config);
  const book = await gatherRecords(setup.home);
  const { warnings, problem } = book.tableOf(course);
  for (const warning of problem ? [problem] : warnings) console.error(warning);
  if (problem) process.exitCode = 1;

  const found = book.leaderboard(course, speed);
  const par = found.length > 0 ? parNow(course.board, course.rules) : undefined;
  const rows = found.map((row) => ({
    ...row,
    milliseconds: millisecondsOf(row) ?? null,
    medal: medalOf(row, course, par) ?? null,
  }));
  if (json) {
    for (const { rank, score, name, ticks = null, speed = null, date = null, medal, milliseconds } of rows) {
      console.log(jsonLine({ rank, score, name, ticks, speed, date, medal, milliseconds }));
    }
    return;
  }
  console.log(
    `Leaderboard: ${printable(course.name)} at ${course.difficulty}, ${speed ? `${speed} speed` : 'all speeds'}\n`,
  );
  const cells = rows.map(({ rank, score, name, ticks, speed, date, medal, pauses }) =>
    [`${rank}.`, score, printable(name), ticks, speed, medal, date, pauses ? 'paused' : ''].map(
      (cell) => `${cell ?? '-'}`,
    ),
  );
  const headings = ['', 'Score', 'Name', 'Ticks', 'Speed', 'Medal', 'Date', ''];
  console.log(rows.length > 0 ? tabulate([headings, ...cells], [2, 4, 5, 6, 7]).join('\n') : 'No scores yet.');
  const older = speed ? book.leaderboard(course).filter((row) => !row.speed).length : 0;
  if (older > 0) console.log(`\nWithout --speed it also lists ${counted(older, 'run')} whose speed was not recorded.`);
}

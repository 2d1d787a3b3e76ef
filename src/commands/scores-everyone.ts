import { InputError } from '../core/input-error';
import { jsonLine } from '../core/json';
import { tabulate } from '../core/table';
import { printable } from '../core/text';
import { millisecondsOf, timeText } from '../mazer/race/time';
import { changedRules } from '../mazer/results/changed-rules';
import type { Home } from '../store/home';
import { gatherRecords } from './scores-notes';

export async function printClubTopTen(home: Home, json = false): Promise<void> {
  if (!home.club) throw new InputError('mazer scores: you are in no club; give --club FOLDER, or join one in Options');
  const rows = (await gatherRecords(home)).clubTopTen().map((row) => {
    const { rank, score, name, course, ticks = null, speed = null, date = null } = row;
    const { name: map, difficulty } = course;
    const milliseconds = millisecondsOf(row) ?? null;
    return { rank, score, name, map, difficulty, ticks, speed, date, milliseconds, changedRules: changedRules(course) };
  });
  if (json) {
    for (const row of rows) console.log(jsonLine(row));
    return;
  }
  const cells = rows.map(({ rank, score, name, milliseconds, map, date, changedRules }) => [
    `${rank}.`,
    `${score}`,
    printable(name),
    milliseconds === null ? '-' : timeText(milliseconds),
    printable(map),
    date ?? '-',
    changedRules.length > 0 ? `with ${changedRules.join(', ')}` : '',
  ]);
  const table = tabulate([['', 'Score', 'Name', 'Time', 'Map', 'Date', ''], ...cells], [2, 4, 5, 6]);
  console.log(`The club's top ten\n\n${rows.length > 0 ? table.join('\n') : 'No scores yet.'}`);
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Cup } from '../../src/mazer/race/cup';
import { CupFolder } from '../../src/store/cups';
import { today } from '../../src/system/clock';
import { SHORT } from '../store/results/support';
import { call, scratch } from '../support/cli';
import { KEYS } from '../support/pty.js';
import { objectsIn } from '../support/workplace';
import { openArcade } from './support';

test('a cup goes on after a restart, a racer who is cut off comes back to it, and the host gets its results', async () => {
  const folder = scratch();
  const round = [{ name: '=Bob', points: 5, milliseconds: 900 }];
  await new CupFolder(join(folder, 'arcade')).save(new Cup('Test cup', [SHORT, SHORT], [round]), 'fast', today());
  writeFileSync(join(folder, 'arcade/cups/2.json'), '{"version": 1, "title": 7}');
  const { arcade, enter, knock } = await openArcade({ folder });
  const first = await enter('Ann');
  await first.press('v', 'Test cup');
  await first.press(KEYS.enter, 'Round 2 of 2');
  await first.press(KEYS.enter, 'Steer now');
  first.client.destroy();
  const ann = await (await knock('Ann')).until('Score: ');
  await ann.press(KEYS.right, 'That was the last round');
  await arcade.close();

  const host = (...flags) => call(['arcade', 'results', ...flags], { folder });
  expect(objectsIn(await host('--json'))).toMatchObject([
    { cup: 1, title: 'Test cup', rounds: 2, maps: 2, rank: 1, name: '=Bob', points: 5, cleared: 1, milliseconds: 900 },
    { rank: 2, name: 'Ann', cleared: 1 },
  ]);
  expect((await host('--csv')).stdout).toMatch(/^cup,title,.*\n1,Test cup,.*'=Bob/);
  expect((await host()).stdout).toMatch(/^1\. Test cup, .* after 2 of 2 rounds\n.*\n1 +=Bob +5 +1 +0:00\.9\n/);
});

test('a watcher is not idle while there is somebody to watch', async () => {
  const { arcade, enter } = await openArcade();
  const [ann, teacher] = await Promise.all(['Ann', 'Teacher'].map((name) => enter(name)));
  await (await ann.press('v', 'Lobby')).press(KEYS.enter, 'Race on short');
  await (await teacher.press('v', '1 here')).press('v', 'You are watching');
  const visit = arcade.visits.get('teacher');
  const outstay = () => {
    visit.lastKeyAt -= 31 * 60_000;
    visit.cancelIdleCheck();
    visit.checkIdle();
  };
  outstay();
  ann.send(KEYS.escape);
  await teacher.until('Everyone has left');
  outstay();
  await teacher.until('No key for 30 minutes');
});

test('a removed guest loses their seat and their row of a cup, and has the row back when restored', async () => {
  const folder = scratch();
  const round = ['Rude', 'Bob'].map((name, place) => ({ name, points: 1 - place, milliseconds: 900 }));
  await new CupFolder(join(folder, 'arcade')).save(new Cup('Test cup', [SHORT, SHORT], [round]), 'fast', today());
  const { enter } = await openArcade({ folder });
  const [rude, bob] = [await enter('Rude'), await enter('Bob')];
  for (const guest of [rude, bob]) await (await guest.press('v', 'Test cup')).press(KEYS.enter, 'Round 2 of 2');
  const host = (...words) => call(['arcade', ...words], { folder });
  await host('remove', 'rude');
  expect(objectsIn(await host('results', '--json'))).toMatchObject([{ rank: 1, name: 'Bob' }]);
  await bob.until('Enter starts the next race');
  await expect.poll(() => bob.text).not.toContain('Rude');
  await host('restore', 'rude');
  await bob.until('Rude');
});

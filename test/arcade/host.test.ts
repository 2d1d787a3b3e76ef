import { chownSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GuestBook } from '../../src/arcade/guest-book';
import { findHome } from '../../src/store/home';
import { CRASH, clearing, file, replaysIn } from '../store/results/support';
import { call } from '../support/cli';
import { mapText } from '../support/maps.js';
import { IS_ROOT } from '../support/platform';
import { KEYS } from '../support/pty.js';
import { newKey } from '../support/ssh-guest.js';
import { objectsIn } from '../support/workplace';
import { openArcade } from './support';

/** An arcade whose guests have played these runs. */
async function withGuests(runs) {
  const arcade = await openArcade();
  const book = new GuestBook(join(arcade.folder, 'arcade/guests'), 100);
  for (const [name, games] of Object.entries(runs)) {
    book.checkIn(name);
    for (const run of games) await file(findHome({ club: arcade.club }, book.folderOf(name)), run, name);
  }
  return { ...arcade, book, host: (...words) => call(['arcade', ...words], { folder: arcade.folder }) };
}

test('guests lists the names, who is here and when each was last seen', async () => {
  const { host, enter } = await withGuests({ Bob: [] });
  await enter('Ann', { privateKey: newKey() });
  expect(objectsIn(await host('guests', '--json'))).toEqual([
    { name: 'Ann', here: true, lastSeen: expect.stringMatching(/^2.*Z$/), keys: 1, removed: false },
    { name: 'Bob', here: false, lastSeen: expect.stringMatching(/^2.*Z$/), keys: 0, removed: false },
  ]);
  expect((await host('guests')).stdout).toMatch(/Ann +here now[\s\S]*2 guests, 1 here/);
});

test('remove disconnects and bars exactly one name, and restore undoes it', async () => {
  const names = ['Ann', 'Ann Lee', 'Mary-Ann', 'Änn'];
  const { host, enter, refusalOf, club, pinOf } = await withGuests(
    Object.fromEntries(names.map((name) => [name, [clearing(0)]])),
  );
  const before = readdirSync(club);
  const [ann, other] = [await enter('Ann'), await enter('Ann Lee')];
  expect((await host('remove', 'ann')).stdout).toContain('Ann is removed, and 1 record set aside');
  await ann.until('The host has removed you');
  expect(replaysIn(club)).toEqual(['Ann Lee 1097', 'Mary-Ann 1097', 'Änn 1097']);
  expect(await refusalOf('Ann', { pin: pinOf('Ann') })).toContain('removed');
  expect(objectsIn(await host('results', '--map', 'short.txt', '--json')).map(({ name }) => name)).not.toContain('Ann');
  await other.press('o', 'Options');
  await host('restore', 'Ann');
  expect(readdirSync(club)).toEqual(before);
  await enter('Ann');
  for (const words of [
    ['restore', 'Ann'],
    ['remove', 'An'],
    ['free', '*'],
  ])
    expect((await host(...words)).status).toBe(1);
});

test('a guest pastes a map, clears it and shares it, and it is set aside with them', async () => {
  const { host, enter, club } = await withGuests({});
  const ann = await enter('Ann');
  await ann.press('ee', 'Space paints');
  await ann.press(`\x1b[200~${mapText('obbb+').replaceAll('\n', '\r')}\x1b[201~`, 'Pasted.');
  await ann.press('j', 'Clear it first');
  await ann.press('t', 'Steer to start');
  await ann.press(KEYS.right, 'J shares it');
  await ann.press('j../../my maze\r', 'Shared.');
  const bob = await enter('Bob');
  await bob.press('c/maze', 'my maze (club)');
  await bob.press('\r', 'Steer to start');
  await bob.press(KEYS.right, /of 2 here/);
  await host('remove', 'Ann');
  await (await enter('Bob')).press('c/maze', 'No map has that');
  expect(readdirSync(club)).toEqual(['.set-aside.json']);
  await host('restore', 'Ann');
  await (await enter('Bob')).press('c/maze', 'my maze (club)');
  await (await enter('Ann')).press('e', '1  ../../my maze');
});

test("free forgets a name's keys and PIN, keeps its records, and mends a damaged account", async () => {
  const { host, enter, pinOf, book, refusalOf } = await withGuests({ Ann: [clearing(0)], Bob: [] });
  const pin = pinOf('Ann');
  await host('free', 'ann');
  await (await enter('ann', { pin: undefined })).press('t', /1097 +Ann/);
  expect(pinOf('Ann')).not.toBe(pin);
  writeFileSync(join(book.folderOf('Bob'), 'guest.json'), '{');
  expect(await refusalOf('Bob')).toMatch(/damaged|problem/);
  await host('free', 'Bob');
  await enter('Bob');
});

test("results gives each guest's best and tries on a map, and names stay text", async () => {
  const { host } = await withGuests({
    '=1+1': [clearing(9), CRASH, clearing(2)],
    Bo: [CRASH],
    Cy: [],
    Di: [clearing(0)],
  });
  const { stdout } = await host('results', '--map', 'short.txt', '--csv');
  expect(stdout.split('\n')).toEqual([
    'rank,name,cleared,tries,score,milliseconds,medal,difficulty,speed,date',
    '1,Di,true,1,1097,600,platinum,normal,normal,2027-01-02',
    "2,'=1+1,true,3,1095,1000,gold,normal,normal,2027-01-02",
    ',Bo,false,1,,,,,,',
    ',Cy,false,0,,,,,,',
    '',
  ]);
  expect((await host('results', '--map', 'short.txt')).stdout).toMatch(/Bo +1 +not cleared\n +Cy +0 +not tried/);
});

test('with no arcade, the commands say where they looked', async () => {
  expect(await call(['arcade', 'guests'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no arcade here'),
  });
});

test.runIf(IS_ROOT)("what root writes for a service is the service's", async () => {
  const { host, book, folder } = await withGuests({ Ann: [clearing(0)] });
  chownSync(join(folder, 'arcade'), 61001, 61001);
  for (const command of ['free', 'remove']) await host(command, 'Ann');
  expect(['guest.json', 'removed'].map((name) => statSync(join(book.folderOf('Ann'), name)).uid)).toEqual([
    61001, 61001,
  ]);
});

test("where the host's map is not in the campaign, a new guest's first table is that map's", async () => {
  const { enter } = await withGuests({ Bob: [clearing(0, { speed: 'fast' })] });
  const ann = await (await enter('Ann')).press('t', 'Bob');
  expect(ann.text).toMatch(/◄ short ►[\s\S]*1097 +Bob/);
});

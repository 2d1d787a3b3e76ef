import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatReplay } from '../../../src/mazer/race/replay-text';
import { findHome } from '../../../src/store/home';
import { recordName } from '../../../src/store/results/keys';
import { scratch } from '../../support/cli';
import { posixTest } from '../../support/platform';
import {
  bestScore,
  CRASH,
  clearing,
  file,
  firstReleaseFolder,
  gathered,
  launch,
  newHome,
  putReplay,
  replaysIn,
  rowsIn,
  SHORT,
} from './support';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, chmod: vi.fn(real.chmod) };
});

const catchUpClub = (home) => launch(home).updateClub();

test('members see one leaderboard, and the club holds only their bests', async () => {
  const club = scratch();
  const [ann, bob] = [newHome({ club }), newHome({ club })];
  await file(ann, clearing(9), 'Ann');
  await file(bob, clearing(5), 'Bob');
  await file(ann, clearing(1), 'Ann');
  await file(ann, CRASH, 'Ann');
  await file(bob, clearing(0), undefined);
  expect(replaysIn(club)).toEqual(['Ann 1096', 'Bob 1092']);
  const book = await gathered(ann);
  expect([rowsIn(book, 'normal'), book.notes]).toEqual([['Ann 1096', 'Bob 1092'], []]);
});

test('saving a game writes it to the club', async () => {
  const club = scratch();
  launch(newHome({ club }), 'Ann').saves.add(clearing(0));
  await expect
    .poll(() => readdirSync(club).filter((name) => name.endsWith('.json')).length, { timeout: 20_000 })
    .toBe(1);
});

test("a run in the club under one's own name is no medal, and is never removed", async () => {
  const club = scratch();
  const theirs = clearing(5, { player: 'Ann' });
  putReplay(club, recordName(theirs), theirs);
  const home = newHome({ club });
  expect(bestScore(home, 'Ann')).toBeUndefined();
  await file(home, clearing(1), 'Ann');
  expect([replaysIn(club), rowsIn(await gathered(home))]).toEqual([['Ann 1092', 'Ann 1096'], ['Ann 1096']]);
});

test("the first release's runs are shared under their rows' names, and a friend's copy is not shared", async () => {
  const club = scratch();
  const home = findHome({ club }, firstReleaseFolder());
  const friends = clearing(4, { player: 'Friend' });
  putReplay(home.replays, recordName(friends), friends);
  await catchUpClub(home);
  expect([replaysIn(club), rowsIn(await gathered(home))]).toEqual([['Zoë Q. 1097'], ['Zoë Q. 1097', 'Friend 1093']]);
});

test('a club that is away loses nothing, is not made, and catches up, renames included', async () => {
  const club = join(scratch(), 'club');
  const home = newHome({ club });
  mkdirSync(club);
  await file(home, clearing(9), 'Ann');
  const records = launch(home, 'Ann');
  const saved = records.saves.add(clearing(1));
  await records.saved();
  renameSync(club, `${club}.away`);
  records.saves.sign('Bob', [saved]);
  await records.saved();
  const book = await gathered(home);
  expect([existsSync(club), rowsIn(book), book.notes]).toEqual([
    false,
    ['Bob 1096', 'Ann 1088'],
    [expect.stringMatching(/not there.*safe/)],
  ]);
  renameSync(`${club}.away`, club);
  await catchUpClub(home);
  expect(replaysIn(club)).toEqual(['Ann 1088', 'Bob 1096']);
});

test.each([
  ['cut short', (path) => truncateSync(path, 100)],
  ['filled with zeros', (path) => writeFileSync(path, Buffer.alloc(statSync(path).size))],
  ['made longer', (path) => writeFileSync(path, '<<<<<<< HEAD\n', { flag: 'a' })],
])('a copy of our own that was %s is mended', async (_, damage) => {
  const club = scratch();
  const home = newHome({ club });
  await file(home, clearing(0), 'Ann');
  damage(join(club, readdirSync(club)[0]));
  await catchUpClub(home);
  expect(replaysIn(club)).toEqual(['Ann 1097']);
});

test('a copy whose line ends git has changed is left as it is', async () => {
  const club = scratch();
  const home = newHome({ club });
  await file(home, clearing(0), 'Ann');
  const path = join(club, readdirSync(club)[0]);
  const text = readFileSync(path, 'utf8').replaceAll('\n', '\r\n');
  writeFileSync(path, text);
  await catchUpClub(home);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test.each([
  ['the club was an empty mount point', () => scratch()],
  ['there was no club', () => undefined],
])('a record that was bettered while %s leaves the club later', async (_, meanwhile) => {
  const club = scratch();
  const home = newHome({ club });
  await file(home, clearing(9), 'Ann');
  await file({ ...home, club: meanwhile() }, clearing(1), 'Ann');
  await catchUpClub(home);
  expect(replaysIn(club)).toEqual(['Ann 1096']);
});

test('no run reaches a club as Anonymous', async () => {
  const club = scratch();
  const home = newHome({ club });
  await file(home, clearing(1), undefined);
  await file(home, clearing(2), 'Anonymous');
  expect(readdirSync(club)).toEqual([]);
});

test.each(['ENOSYS', 'EACCES', 'EPERM'])('a disk that refuses chmod with %s gets its records', async (code) => {
  vi.mocked(chmod).mockRejectedValueOnce(Object.assign(new Error(code), { code, syscall: 'chmod' }));
  const club = scratch();
  const home = newHome();
  await file(home, clearing(0), 'Ann');
  expect([await catchUpClub({ ...home, club }), replaysIn(club)]).toEqual([undefined, ['Ann 1097']]);
});

test.runIf(process.platform === 'linux')('a file whose name is not UTF-8 is counted, with its remedy', async () => {
  const club = scratch();
  writeFileSync(Buffer.concat([Buffer.from(club), Buffer.from('/Zoë.json', 'latin1')]), formatReplay(clearing(0)));
  const book = await gathered(newHome({ club }));
  expect([book.notes, book.leftOut]).toEqual([
    ['1 file in the club was left out: 1 not UTF-8.'],
    [expect.stringContaining('not UTF-8; rename it')],
  ]);
});

test.each(['latin1', 'utf16le'])(
  'a record that was saved again as %s is counted, and never misread',
  async (encoding) => {
    const club = scratch();
    writeFileSync(join(club, 'run.json'), formatReplay(clearing(0, { player: 'Zoë Müller' })), encoding);
    const book = await gathered(newHome({ club }));
    expect([rowsIn(book), book.notes]).toEqual([[], [expect.stringContaining('1 not UTF-8')]]);
  },
);

test('nothing but a record is removed from a club, whatever the list of withdrawn ones says', async () => {
  const club = scratch({ 'notes.json': '' });
  const home = newHome({ club });
  await file(home, clearing(0), 'Ann');
  const before = readdirSync(club);
  writeFileSync(home.withdrawn, JSON.stringify({ version: 1, files: before }));
  await catchUpClub(home);
  expect(readdirSync(club)).toEqual(before);
});

test('no score is taken on trust, and what is left out is counted', async () => {
  const whole = formatReplay(clearing(0, { player: 'Half' }));
  const club = scratch({
    'half.json': whole.slice(0, 900),
    'empty.json': '',
    'zeros.json': '\0'.repeat(3000),
    'huge.json': whole.padEnd(2 ** 20 + 1),
    'README.md': 'Our club',
    '.syncing.json': '{',
  });
  putReplay(club, 'liar.json', { ...clearing(9, { player: 'Liar' }), score: 1097 });
  putReplay(club, 'hasty.json', { ...clearing(9, { player: 'Hasty' }), ticks: 3 });
  putReplay(club, 'crash.json', { ...CRASH, player: 'Crash' });
  putReplay(club, 'endless.json', clearing(9_000_000, { rules: { ...SHORT.rules, decay: 0 } }));
  putReplay(club, 'rich.json', clearing(0, { player: 'Rich', rules: { ...SHORT.rules, foodBonus: 9000 } }));
  putReplay(join(club, 'class', 'ann'), 'RUN.JSON', clearing(2, { player: '\x1b[2JAnn\n\u202e' }));
  mkdirSync(join(club, 'folder.json'));
  const book = await gathered(newHome({ club }));
  expect([rowsIn(book), book.leftOut.length]).toEqual([['[2JAnn 1095'], 9]);
  expect(book.notes).toEqual([
    '9 files in the club were left out: 1 not cleared, 3 damaged, 2 too large, 1 not a plain file, 2 false.',
  ]);
});

test('a file is checked again when it changes', async () => {
  const club = scratch();
  const home = newHome({ club });
  putReplay(club, 'a.json', clearing(9, { player: 'Ann' }));
  expect(rowsIn(await gathered(home))).toEqual(['Ann 1088']);
  putReplay(club, 'a.json', { ...clearing(9, { player: 'Ann' }), score: 1097 });
  expect(rowsIn(await gathered(home))).toEqual([]);
});

posixTest('a pipe or a link is left out without being read', async () => {
  const [club, elsewhere] = [scratch(), scratch()];
  putReplay(elsewhere, 'private.json', clearing(0, { player: 'Ann' }));
  symlinkSync(join(elsewhere, 'private.json'), join(club, 'link.json'));
  symlinkSync(elsewhere, join(club, 'folder'));
  spawnSync('mkfifo', [join(club, 'pipe.json')]);
  const book = await gathered(newHome({ club }));
  expect([rowsIn(book), book.notes]).toEqual([[], ['2 files in the club were left out: 2 not a plain file.']]);
});

posixTest('the others can read a record, whatever the umask', async () => {
  const club = scratch();
  const umask = process.umask(0o077);
  onTestFinished(() => void process.umask(umask));
  await file(newHome({ club }), clearing(0), 'Ann');
  expect(readdirSync(club).map((name) => statSync(join(club, name)).mode & 0o777)).toEqual([0o644]);
});

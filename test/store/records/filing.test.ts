import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../../../src/mazer/rules/rules';
import { lastNameUsed } from '../../../src/store/recent';
import { attemptsOn, attemptsOnMaps } from '../../../src/store/records/attempts';
import { Filing } from '../../../src/store/records/filing';
import { readDetails } from '../../../src/store/top-ten-details';
import { readTopTen } from '../../../src/store/top-ten-file';
import { posixTest } from '../../support/platform';
import { bestScore, CRASH, clearing, file, newHome, putReplay, replaysIn, SHORT } from './support';

const ownRows = (home) => readFileSync(home.scores, 'utf8').match(/^\d+ +(Ann|Bob)$/gim) ?? [];
const attemptScores = (home, player) => attemptsOn(home, player, SHORT).map(({ score }) => score);
const detailsIn = (home) => readDetails(home, readTopTen(home)).filter(Boolean);

test('a cleared game is a top-ten row with its details, a record and an attempt', async () => {
  const home = newHome();
  const filing = new Filing(home, clearing(2, { speed: 'fast', pauses: 1 }));
  expect(filing.expectedRank()).toBe(2);
  await filing.save('Ann');
  expect([filing.topTenRank, filing.isRecord, ownRows(home), lastNameUsed(home)]).toEqual([
    2,
    true,
    ['1095 Ann'],
    'Ann',
  ]);
  expect(detailsIn(home)).toMatchObject([
    { map: 'short', speed: 'fast', date: '2027-01-02', cleared: true, changedRules: [] },
  ]);
  expect(attemptsOnMaps(home, 'ANN', 'sh')).toMatchObject([{ map: 'short', attempts: [{ ticks: 5, cleared: true }] }]);
  expect([replaysIn(home.replays), attemptsOnMaps(home, 'Ann', 'daily-')]).toEqual([['Ann 1095'], []]);
});

test('a lost game is checked against the top ten, but is no record', async () => {
  const home = newHome();
  await file(home, CRASH, 'Ann');
  expect([ownRows(home), replaysIn(home.replays), detailsIn(home)[0].cleared]).toEqual([['997  Ann'], [], false]);
  expect(attemptsOn(home, 'Ann', SHORT)).toMatchObject([{ cleared: false }]);
});

test('each player has one best at each speed, and matching it does not replace it', async () => {
  const home = newHome();
  const games = [
    [clearing(5), 'Ann'],
    [clearing(9), 'Bob'],
    [clearing(8, { speed: 'fast' }), 'Ann'],
    [clearing(3), 'ann'],
    [clearing(3, { date: '2027-05-05' }), 'Ann'],
    [clearing(4), 'Ann'],
  ];
  const records = [];
  for (const [run, name] of games) records.push((await file(home, run, name)).isRecord);
  expect(records).toEqual([true, true, true, true, false, false]);
  expect(replaysIn(home.replays)).toEqual(['Ann 1089', 'Bob 1088', 'ann 1094']);
  expect(['normal', 'fast', 'slow'].map((speed) => bestScore(home, 'Ann', speed))).toEqual([1094, 1089, undefined]);
  expect([bestScore(home, 'Bob'), bestScore(home, undefined)]).toEqual([1088, 1094]);
});

test('of two runs with one score, the one in fewer ticks is the best', async () => {
  const home = newHome();
  const easy = { difficulty: 'easy', rules: STANDARD_RULES.easy };
  await file(home, clearing(2, easy), 'Ann');
  expect([(await file(home, clearing(1, easy), 'Ann')).isRecord, replaysIn(home.replays)]).toEqual([
    true,
    ['Ann 1098'],
  ]);
});

test('the latest thousand attempts are kept', async () => {
  const home = newHome();
  await file(home, clearing(9), 'Ann');
  const path = join(
    home.attempts,
    readdirSync(home.attempts, { recursive: true }).find((name) => name.endsWith('.json')),
  );
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...stored, attempts: Array(1000).fill(stored.attempts[0]) }));
  await file(home, clearing(1), 'Ann');
  expect(attemptScores(home, 'Ann')).toEqual([...Array(999).fill(1088), 1096]);
});

test('a replay that the player has named is never removed', async () => {
  const home = newHome();
  putReplay(home.replays, 'keep-normal-f746fa2900bd.json', clearing(9, { player: 'Ann' }));
  await file(home, clearing(1), 'Ann');
  expect(replaysIn(home.replays)).toEqual(['Ann 1088', 'Ann 1096']);
});

describe('renaming', () => {
  test('moves the game to the other player, and gives the first their best back', async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    const filing = await file(home, clearing(1), 'Ann');
    await filing.save('Bob');
    expect([ownRows(home), replaysIn(home.replays)]).toEqual([
      ['1096 Bob', '1088 Ann'],
      ['Ann 1088', 'Bob 1096'],
    ]);
    expect([attemptScores(home, 'Ann'), attemptScores(home, 'Bob'), detailsIn(home).length]).toEqual([
      [1088],
      [1096],
      2,
    ]);
    await filing.save('ANN');
    expect([ownRows(home)[0], replaysIn(home.replays), lastNameUsed(home)]).toEqual(['1096 ANN', ['ANN 1096'], 'ANN']);
    await filing.save('Ann');
    expect([replaysIn(home.replays), attemptScores(home, 'Ann')]).toEqual([['Ann 1096'], [1088, 1096]]);
  });

  test('to a player who has done better leaves no record of it', async () => {
    const home = newHome();
    await file(home, clearing(0), 'Bob');
    const filing = await file(home, clearing(5), 'Ann');
    await filing.save('Bob');
    expect([filing.isRecord, replaysIn(home.replays)]).toEqual([false, ['Bob 1097']]);
  });

  test('a game that was saved before its name was known leaves nothing with the last player', async () => {
    const home = newHome();
    await file(home, clearing(9), 'Ann');
    const filing = await file(home, clearing(1), undefined);
    expect([ownRows(home), bestScore(home, 'Ann'), bestScore(home, 'Bob')]).toEqual([['1088 Ann'], 1096, undefined]);
    await filing.save('Bob');
    expect([replaysIn(home.replays), bestScore(home, 'Ann')]).toEqual([['Ann 1088', 'Bob 1096'], 1088]);
    expect(attemptScores(home, 'Ann')).toEqual([1088]);
  });
});

test.each(['scores', 'replays', 'attempts'])(
  'while the %s cannot be written the rest is, and a second try adds nothing twice',
  async (part) => {
    const home = newHome();
    const stored = () => [
      part === 'scores' || ownRows(home).length,
      part === 'replays' || replaysIn(home.replays).length,
    ];
    if (part === 'scores') mkdirSync(home.scores);
    else writeFileSync(home[part], '');
    const filing = new Filing(home, clearing(0));
    await expect(filing.save('Ann')).rejects.toThrow(/cannot (read|write)/);
    expect(stored().map(Number)).toEqual([1, 1]);
    rmSync(home[part], { recursive: true });
    await filing.save('Ann');
    await filing.save('Ann');
    expect([ownRows(home), replaysIn(home.replays), attemptScores(home, 'Ann')]).toEqual([
      ['1097 Ann'],
      ['Ann 1097'],
      [1097],
    ]);
    expect([filing.isRecord, filing.topTenRank, detailsIn(home).length]).toEqual([true, 2, 1]);
  },
);

describe("a row's details", () => {
  test('stay with it among rows of the same score and name, and go when it does', async () => {
    const home = newHome();
    writeFileSync(home.scores, `${'2000 Top\n'.repeat(7)}1097 Ann\n`);
    for (const name of ['first', 'second']) await file(home, clearing(0, { name }), 'Ann');
    const maps = () => readDetails(home, readTopTen(home)).map((game) => game?.map);
    expect(maps().slice(7)).toEqual([undefined, 'first', 'second']);
    await file(home, clearing(0, { name: 'rich', rules: { ...SHORT.rules, foodBonus: 500 } }), 'Bob');
    expect([maps().slice(7), detailsIn(home)[0].changedRules]).toEqual([
      ['rich', undefined, 'first'],
      ['food bonus 500'],
    ]);
    expect(readFileSync(`${home.scores}.details.json`, 'utf8')).not.toContain('second');
  });

  posixTest('may be written by whoever may write the table', async () => {
    const home = newHome();
    writeFileSync(home.scores, '');
    chmodSync(home.scores, 0o666);
    await file(home, clearing(0), 'Ann');
    expect(statSync(`${home.scores}.details.json`).mode & 0o777).toBe(0o666);
  });

  test('are kept at home if they cannot be kept beside the table', async () => {
    const home = newHome();
    mkdirSync(`${home.scores}.details.json`);
    await file(home, clearing(0), 'Ann');
    expect(detailsIn(home)).toMatchObject([{ map: 'short' }]);
  });
});

test.each([
  ["a newer Mazer's recent.json is neither read nor written", '{"version": 2, "name": "Next"}', ''],
  ['a damaged one starts afresh', '{"version": 1, "na', 'Ann'],
])('%s', async (_, text, name) => {
  const home = newHome();
  writeFileSync(home.recent, text);
  await file(home, clearing(0), 'Ann');
  expect([lastNameUsed(home), readFileSync(home.recent, 'utf8') === text]).toEqual([name, name === '']);
});
